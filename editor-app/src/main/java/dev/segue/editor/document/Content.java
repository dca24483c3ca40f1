package dev.segue.editor.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.model.trace.io.TraceWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one file holds. Content that was read keeps its bytes, so that undoing back to it saves the
 * very file that was there, comments and all.
 */
sealed interface Content {
  /** Equal for contents that mean the same. */
  Object value();

  /** The bytes that it was read from; null if it was made here, or was too big to keep twice. */
  byte @Nullable [] original();

  void write(Path file, OutputStream out) throws IOException;

  static boolean same(@Nullable Content a, @Nullable Content b) {
    return a == null ? b == null : b != null && Objects.equals(a.value(), b.value());
  }

  /** Null for a trace. */
  static @Nullable AssetKind<?> kindOf(Path file, @Nullable Content content) {
    return content instanceof OfAsset held ? held.asset().kind() : AssetKind.of(file).orElse(null);
  }

  /** Reads bytes as an asset of this kind, or as a trace where there is none. */
  static Content parse(@Nullable AssetKind<?> kind, Path file, byte[] bytes) {
    try {
      if (kind != null) {
        return new OfAsset(AssetFiles.parse(kind, file, bytes), bytes);
      }
      List<Finding> warnings = new ArrayList<>();
      return new OfTrace(TraceReader.read(file, bytes, warnings::add), warnings, bytes);
    } catch (BadInputException e) {
      return new Unreadable(e.findings(), bytes);
    }
  }

  record OfAsset(Asset<?> asset, byte @Nullable [] original) implements Content {
    @Override
    public Object value() {
      return asset.value();
    }

    @Override
    public void write(Path file, OutputStream out) throws IOException {
      out.write(original != null ? original : AssetFiles.text(asset.value()).getBytes(UTF_8));
    }
  }

  record OfTrace(Trace trace, List<Finding> warnings, byte @Nullable [] original)
      implements Content {
    @Override
    public Object value() {
      return trace;
    }

    @Override
    public void write(Path file, OutputStream out) throws IOException {
      if (original != null) {
        out.write(original);
      } else {
        TraceWriter.write(trace, file, out);
      }
    }
  }

  record Unreadable(List<Finding> findings, byte @Nullable [] original) implements Content {
    @Override
    public Object value() {
      return findings;
    }

    @Override
    public void write(Path file, OutputStream out) throws IOException {
      if (original == null) {
        throw new IOException("it could not be read, so it cannot be put back");
      }
      out.write(original);
    }
  }
}
