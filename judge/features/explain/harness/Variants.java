/** Runs one of several programs that were built together. variants.hpp tells how it is chosen. */
public final class Variants {
  private static long deadline;
  private static int rounds;

  /** Ends a loop that has run out of time, since nothing can stop a thread from outside. */
  static boolean round(int line) {
    if (++rounds >= 4096 && rounds % 64 == 0 && System.nanoTime() > deadline) {
      throw new Error();
    }
    return false;
  }

  public static void main(String[] arguments) throws Throwable {
    String[] choice = new String(System.in.readNBytes(10)).trim().split(" ");
    deadline = System.nanoTime() + Long.parseLong(choice[1]) * 1000000;
    LampjudgeMains.run(Integer.parseInt(choice[0]), arguments);
  }
}
