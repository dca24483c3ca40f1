package dev.segue.editor.ui;

import java.util.Locale;

/** Small pieces of English. */
public final class Words {
  private Words() {}

  /** {@code 1 clip}, {@code 1,024 clips}. */
  public static String count(long number, String noun) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
  }
}
