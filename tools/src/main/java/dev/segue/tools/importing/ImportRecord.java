package dev.segue.tools.importing;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.json.JsonFile;
import dev.segue.model.json.JsonWriter;
import dev.segue.model.json.Required;
import dev.segue.model.json.Written;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.TextDecoding;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the last import wrote, by which the next tells the author's changes from its own.
 *
 * @param source the artist's file, relative to the project
 * @param clips the files and folders that it took more clips from
 * @param skipped the wirings that the author left out
 * @param hashes the SHA-256 of each other file, by its path in the project
 * @param proposed each asset as it was proposed, by its file's name
 */
record ImportRecord(
    @Written int format,
    @Required String source,
    List<String> clips,
    List<String> skipped,
    @Required Map<String, String> hashes,
    @Required Map<String, JsonNode> proposed) {
  static final ImportRecord DEFAULT =
      new ImportRecord(1, "", List.of(), List.of(), Map.of(), Map.of());
  static final String FILE = "character.import.json";

  static ImportRecord read(Path dir) {
    Path file = dir.resolve(FILE);
    JsonFile json = JsonFile.parse(TextDecoding.decode(AssetFiles.bytes(file)), file);
    try {
      return json.bind(ImportRecord.class, unknownField -> {});
    } catch (BadInputException e) {
      throw new BadInputException(
          file,
          e.findings().get(0).line(),
          "This record of the last import is damaged.",
          "Restore it, or import into a new folder.");
    }
  }

  static String hash(byte[] bytes) {
    return Hashing.sha256().hashBytes(bytes).toString();
  }

  /** Whether these are the bytes that the import left in a file. */
  boolean wrote(String name, byte[] bytes) {
    return hash(bytes).equals(hashes.get(name));
  }

  byte[] toBytes() {
    return JsonWriter.document(this).getBytes(StandardCharsets.UTF_8);
  }

  <T> T proposalFor(Asset<T> asset) {
    JsonNode json = proposed.get(ProjectFiles.nameOf(asset.kind()));
    return json == null ? asset.kind().empty() : valueOf(json, asset);
  }

  static <T> T valueOf(JsonNode json, Asset<T> asset) {
    return JsonFile.parse(JsonWriter.line(json), asset.path())
        .bind(asset.kind().type(), warning -> {});
  }
}
