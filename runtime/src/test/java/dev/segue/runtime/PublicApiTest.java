package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.testing.TestFiles;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the two library modules export is a promise, so it stays small and closed. */
class PublicApiTest {
  private static final Pattern EXPORT = Pattern.compile("exports ([\\w.]+);");
  private static final Pattern PACKAGE_OF_TYPE = Pattern.compile("\\b((?:[a-z]\\w*\\.)+)[A-Z]");

  @Test
  void onlyThesePackagesAreExported() throws IOException {
    assertThat(exported().keySet())
        .containsExactly(
            "dev.segue.model",
            "dev.segue.model.problem",
            "dev.segue.runtime",
            "dev.segue.runtime.character",
            "dev.segue.runtime.procedural",
            "dev.segue.runtime.state");
  }

  @Test
  void noExportedSignatureNamesAnInternalType() throws Exception {
    Map<String, Path> exported = exported();
    List<String> signatures = new ArrayList<>();
    for (Map.Entry<String, Path> entry : exported.entrySet()) {
      try (Stream<Path> files = Files.list(entry.getValue())) {
        for (String file : files.map(path -> path.getFileName().toString()).toList()) {
          if (file.matches("[A-Z]\\w*\\.java")) {
            addSignatures(
                Class.forName(entry.getKey() + "." + file.replace(".java", "")), signatures);
          }
        }
      }
    }
    assertThat(signatures).anyMatch(line -> line.contains("EntityRigController.update(double)"));
    assertThat(signatures.stream().filter(line -> leaks(line, exported))).isEmpty();
  }

  private static boolean leaks(String signature, Map<String, Path> exported) {
    return PACKAGE_OF_TYPE
        .matcher(signature)
        .results()
        .map(match -> match.group(1).replaceFirst("\\.$", ""))
        .anyMatch(name -> !exported.containsKey(name) && !name.matches("java\\..*|org\\.joml"));
  }

  private static void addSignatures(Class<?> type, List<String> signatures) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return;
    }
    Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
        .map(Executable::toGenericString)
        .forEach(signatures::add);
    Stream.of(type.getFields()).map(Field::toGenericString).forEach(signatures::add);
    for (Type parent : type.getGenericInterfaces()) {
      signatures.add(type.getName() + " implements " + parent.getTypeName());
    }
    Stream.of(type.getDeclaredClasses()).forEach(inner -> addSignatures(inner, signatures));
  }

  /** Each package, with the folder of its sources. */
  private static Map<String, Path> exported() throws IOException {
    Map<String, Path> packages = new TreeMap<>();
    for (String module : List.of("graph-model", "runtime")) {
      Path sources = TestFiles.inCheckout(module + "/src/main/java");
      EXPORT
          .matcher(Files.readString(sources.resolve("module-info.java")))
          .results()
          .forEach(it -> packages.put(it.group(1), sources.resolve(it.group(1).replace('.', '/'))));
    }
    return packages;
  }
}
