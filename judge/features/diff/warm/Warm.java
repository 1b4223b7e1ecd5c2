import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a Java program many times in one JVM. Each run loads the program's classes anew, so its
 * static fields start afresh, and meets {@link Sys} in place of System. A program that could reach
 * any other lasting state is refused. warm_runner.hpp describes the arguments and the protocol.
 */
public final class Warm {
  private static final int READY = 1;
  private static final int SUCCEEDED = 2;
  private static final int FAILED = 3;
  private static final Pattern LIBRARY_CLASS = Pattern.compile("(java|javax|jdk|sun)/[\\w/]+");
  private static final Pattern HARMLESS_CLASS = Pattern.compile(
      "java/(lang(/invoke|/runtime)?|util(/function|/regex|/stream)?|io|math|text|nio/charset)/"
      + "(?!(Runtime|ProcessBuilder|ClassLoader|FileDescriptor|Timer)$)\\w+");
  private static final Pattern LASTING_METHOD = Pattern.compile("setDefault\\w*|parallel\\w*");
  private static final Map<String, byte[]> CLASSES = new HashMap<>();
  private static volatile Run current;

  /** The parts of System that a program may use. Any other ends the server. */
  public static final class Sys {
    public static InputStream in;
    public static PrintStream out;
    public static PrintStream err;

    public static void exit(int status) {
      current.end(status == 0);
      throw new Error("exit");
    }

    public static void arraycopy(Object from, int start, Object to, int at, int length) {
      System.arraycopy(from, start, to, at, length);
    }

    public static long currentTimeMillis() {
      return System.currentTimeMillis();
    }

    public static long nanoTime() {
      return System.nanoTime();
    }

    public static String getProperty(String name) {
      return System.getProperty(name);
    }

    public static String lineSeparator() {
      return System.lineSeparator();
    }
  }

  private static final class Loader extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = CLASSES.get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }
  }

  /** The program's stdout, which takes nothing more once the program has ended. */
  private static final class Run extends OutputStream {
    private final OutputStream file = new BufferedOutputStream(
        new FileOutputStream(FileDescriptor.out));
    private boolean ended;
    private boolean succeeded;

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
      if (!ended) {
        file.write(bytes, start, length);
      }
    }

    synchronized void end(boolean well) {
      succeeded = ended ? succeeded : well;
      ended = true;
    }
  }

  private static final class Threads extends ThreadGroup {
    Threads() {
      super("main");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      fail(error);
    }

    // A daemon is waited for too, since nothing could stop it, but only a fresh run can judge that.
    void await() throws InterruptedException {
      for (Thread[] live = new Thread[1]; enumerate(live) > 0; live[0].join()) {
        if (live[0].isDaemon()) {
          current.end(false);
        }
      }
    }
  }

  // What Sys lacks is no fault of the program's, so the judge must not hear that it failed.
  private static void fail(Throwable error) {
    if (error instanceof IncompatibleClassChangeError) {
      Runtime.getRuntime().halt(1);
    }
    current.end(false);
  }

  private static void requireHarmless(String constant) throws IOException {
    boolean harmless = !LASTING_METHOD.matcher(constant).matches();
    for (Matcher name = LIBRARY_CLASS.matcher(constant); harmless && name.find();) {
      harmless = HARMLESS_CLASS.matcher(name.group()).matches();
    }
    if (!harmless) {
      throw new IOException(constant);
    }
  }

  // Goes through the constant pool, as section 4.4 of the JVM's specification lays it out.
  private static byte[] withOwnSystem(InputStream file) throws IOException {
    DataInputStream from = new DataInputStream(new ByteArrayInputStream(file.readAllBytes()));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream to = new DataOutputStream(bytes);
    to.writeLong(from.readLong());
    int count = from.readUnsignedShort();
    to.writeShort(count);
    int[] sizeByTag = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    for (int entry = 1; entry < count; entry++) {
      int tag = from.readUnsignedByte();
      to.writeByte(tag);
      if (tag == 1) {
        String constant = from.readUTF();
        requireHarmless(constant);
        to.writeUTF(constant.equals("java/lang/System") ? Sys.class.getName() : constant);
      }
      to.write(from.readNBytes(sizeByTag[tag]));
      entry += sizeByTag[tag] / 8;
    }
    from.transferTo(to);
    return bytes.toByteArray();
  }

  private static void readClasses(File folder, String prefix) throws IOException {
    for (File file : folder.listFiles()) {
      String name = prefix.concat(file.getName());
      if (file.isDirectory()) {
        readClasses(file, name.concat("."));
      } else if (name.endsWith(".class")) {
        try (InputStream bytes = new FileInputStream(file)) {
          CLASSES.put(name.substring(0, name.lastIndexOf('.')), withOwnSystem(bytes));
        }
      }
    }
  }

  private static boolean run(Threads threads, String main, String[] arguments) throws Exception {
    current = new Run();
    Sys.in = new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
      @Override
      public void close() {}
    });
    // As with the real one, what this still holds at the end is lost.
    Sys.out = new PrintStream(new BufferedOutputStream(current), true);
    Sys.err = new PrintStream(OutputStream.nullOutputStream());
    new Thread(threads, "main") {
      @Override
      public void run() {
        try {
          var method = new Loader().loadClass(main).getMethod("main", String[].class);
          method.setAccessible(true);
          method.invoke(null, (Object) arguments);
        } catch (ReflectiveOperationException error) {
          fail(error.getCause());
        }
      }
    }.start();
    threads.await();
    current.end(true);
    current.file.flush();
    return current.succeeded;
  }

  public static void main(String[] program) throws Exception {
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    readClasses(new File(program[0]), "");
    InputStream requests = new FileInputStream(FileDescriptor.err);
    OutputStream replies = new FileOutputStream(FileDescriptor.err);
    replies.write(READY);
    Threads threads = new Threads();
    byte[] request = new byte[1 << 16];
    for (int length; (length = requests.read(request)) > 0;) {
      String[] words = new String(request, 0, length).split("\0", -1);
      String[] arguments = Arrays.copyOfRange(words, 1, words.length);
      replies.write(run(threads, program[2], arguments) ? SUCCEEDED : FAILED);
    }
  }
}
