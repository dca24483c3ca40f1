package dev.segue.model.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Names match ignoring letter case and surrounding spaces. */
public final class Names {
  private static final int MOST_LISTED = 8;
  private static final int LONGEST_COMPARED = 200;

  private Names() {}

  /** The form in which equal names are equal strings. */
  public static String key(String name) {
    String stripped = name.replace('\u00a0', ' ').strip();
    return Normalizer.normalize(stripped, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  public static boolean same(String a, String b) {
    return a.equals(b) || key(a).equals(key(b));
  }

  /**
   * The position of a name, or -1. An exact match wins, because a model may have both "Hit" and
   * "hit".
   */
  public static int indexOf(List<String> names, String name) {
    int exact = names.indexOf(name);
    if (exact >= 0) {
      return exact;
    }
    String key = key(name);
    for (int i = 0; i < names.size(); i++) {
      if (key(names.get(i)).equals(key)) {
        return i;
      }
    }
    return -1;
  }

  /** The candidate that a mistyped name most likely meant, if any is near. */
  public static Optional<String> closest(String name, Collection<String> candidates) {
    String typed = key(name);
    String best = null;
    int bestDistance = Integer.MAX_VALUE;
    for (String candidate : typed.length() > LONGEST_COMPARED ? List.<String>of() : candidates) {
      String known = key(candidate);
      int distance = editDistance(typed, known);
      boolean contains =
          Math.min(typed.length(), known.length()) >= 3
              && (known.contains(typed) || typed.contains(known));
      if (distance < bestDistance && (contains || distance <= Math.max(1, typed.length() / 3))) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** A remedy for an unknown name: "Did you mean …?", or else a few of the choices. */
  public static String suggest(String name, Collection<String> candidates) {
    Optional<String> closest = closest(name, candidates);
    if (closest.isPresent()) {
      return "Did you mean " + quote(closest.get()) + "?";
    }
    if (candidates.isEmpty()) {
      return "There are none to choose from: add it, or remove this.";
    }
    String listed =
        candidates.stream().limit(MOST_LISTED).map(Names::quote).collect(Collectors.joining(", "));
    int more = candidates.size() - MOST_LISTED;
    return "Use one of " + listed + (more > 0 ? ", or " + more + " more." : ".");
  }

  /** A name for a message: quoted, on one line, and cut short if it is very long. */
  public static String quote(String name) {
    String shown = name.length() > 80 ? name.substring(0, 80) + "…" : name;
    return '"' + shown.replaceAll("\\p{Cntrl}", " ") + '"';
  }

  /** Insertions, deletions, substitutions and swaps of neighbours each count as one. */
  private static int editDistance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int substitution = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(substitution, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
