package dev.segue.tools.importing;

import dev.segue.model.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Hands out names that differ, also when letter case is ignored. */
public final class UniqueNames {
  private final Set<String> taken = new HashSet<>();

  public UniqueNames(List<String> reserved) {
    reserved.forEach(name -> taken.add(Names.key(name)));
  }

  boolean isTaken(String name) {
    return taken.contains(Names.key(name));
  }

  public String take(String wanted) {
    String stem = wanted.isBlank() ? "Unnamed" : wanted.strip();
    String name = stem;
    for (int number = 2; !taken.add(Names.key(name)); number++) {
      name = stem + " " + number;
    }
    return name;
  }
}
