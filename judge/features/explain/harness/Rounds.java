/** Stops a program whose loops are counted, and reports the counts as busy_loop.cpp reads them. */
final class Rounds extends Thread {
  private static final long[] ROUNDS = new long[32770];

  static {
    Thread timer = new Rounds();
    timer.setDaemon(true);
    timer.start();
  }

  static boolean round(int line) {
    ROUNDS[line]++;
    // Or the count of a tight loop would stay in a register.
    java.lang.invoke.VarHandle.releaseFence();
    return false;
  }

  @Override
  public void run() {
    for (int report = 0; report < 2; report++) {
      java.util.concurrent.locks.LockSupport.parkNanos(HALF_TIME_MS * 1000000L);
      for (int line = 0; line < ROUNDS.length; line++) {
        if (ROUNDS[line] > 0) {
          System.err.printf("%nlampjudge-rounds %d %d %d%n", report, line, ROUNDS[line]);
        }
      }
    }
    Runtime.getRuntime().halt(0);
  }
}
