/** Puts notes in the output of a program. trace.hpp gives their form. */
final class Notes {
  private static final int MOST_NOTES = 1000;
  private static final int MOST_ITEMS = 12;
  private static final int[] COUNTS = new int[1 << 15];

  static void note(int watch) {
    value(watch, (Object) null);
  }

  static <T> T value(int watch, T seen) {
    if (COUNTS[watch] < MOST_NOTES) {
      COUNTS[watch]++;
      StringBuilder text = new StringBuilder().append('\1').append(watch).append('\2');
      show(seen, text);
      System.out.print(text.append('\3'));
    }
    return seen;
  }

  // Without these, == would compare boxes.
  static boolean value(int watch, boolean seen) {
    return value(watch, Boolean.valueOf(seen));
  }

  static char value(int watch, char seen) {
    return value(watch, Character.valueOf(seen));
  }

  static int value(int watch, int seen) {
    return value(watch, Integer.valueOf(seen));
  }

  static long value(int watch, long seen) {
    return value(watch, Long.valueOf(seen));
  }

  static float value(int watch, float seen) {
    return value(watch, Float.valueOf(seen));
  }

  static double value(int watch, double seen) {
    return value(watch, Double.valueOf(seen));
  }

  static boolean round(int watch, Object seen) {
    value(watch, seen);
    return false;
  }

  static void flush(Object writer) {
    try {
      if (writer instanceof java.io.Flushable) {
        ((java.io.Flushable) writer).flush();
      }
    } catch (java.io.IOException closed) {
      return;
    }
  }

  /** Gives one byte at a time, so that no reader takes more than it uses. */
  static java.io.InputStream input(java.io.InputStream whole) {
    return new java.io.InputStream() {
      @Override
      public int read() throws java.io.IOException {
        return whole.read();
      }

      @Override
      public int read(byte[] bytes, int start, int length) throws java.io.IOException {
        return whole.read(bytes, start, length > 0 ? 1 : 0);
      }
    };
  }

  static void unread() {
    try {
      String rest = new String(System.in.readNBytes(200));
      System.out.print("\0010\002".concat(rest).concat("\003"));
    } catch (java.io.IOException closed) {
      return;
    }
  }

  private static void show(Object seen, StringBuilder text) {
    if (seen instanceof CharSequence || seen instanceof Character || seen instanceof char[]) {
      String whole = seen instanceof char[] ? new String((char[]) seen).split("\0", -1)[0]
          : seen.toString();
      char quote = seen instanceof Character ? '\'' : '"';
      String start = whole.length() > 40 ? whole.substring(0, 40).concat("...") : whole;
      text.append(quote).append(start.replace("\3", "\\3")).append(quote);
    } else if (seen instanceof Number || seen instanceof Boolean
        || seen instanceof java.util.Map.Entry) {
      text.append(seen);
    } else if (items(seen) != null) {
      java.util.Iterator<?> items = items(seen);
      text.append('[');
      for (int count = 0; items.hasNext() && count < MOST_ITEMS; count++) {
        show(items.next(), text.append(count > 0 ? ", " : ""));
      }
      text.append(items.hasNext() ? ", ...]" : "]");
    } else {
      text.append('?');
    }
  }

  private static java.util.Iterator<?> items(Object seen) {
    if (seen instanceof java.util.Map) {
      return ((java.util.Map<?, ?>) seen).entrySet().iterator();
    } else if (seen instanceof java.util.Collection) {
      return ((java.util.Collection<?>) seen).iterator();
    } else if (seen instanceof int[]) {
      return java.util.Arrays.stream((int[]) seen).iterator();
    } else if (seen instanceof long[]) {
      return java.util.Arrays.stream((long[]) seen).iterator();
    } else if (seen instanceof double[]) {
      return java.util.Arrays.stream((double[]) seen).iterator();
    }
    return seen instanceof Object[] ? java.util.Arrays.asList((Object[]) seen).iterator() : null;
  }
}
