package dev.segue.editor.workbench;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.Property;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** Preferences that outlive the process, as properties to bind controls to. */
public final class Settings {
  private final @Nullable Path file;
  private final Properties values = new Properties();
  private final Map<String, StringProperty> texts = new HashMap<>();
  private final Map<String, BooleanProperty> flags = new HashMap<>();

  /** A missing or damaged file gives the defaults. */
  public Settings(Path folder) {
    file = folder.resolve("settings.properties");
    try (Reader in = Files.newBufferedReader(file)) {
      values.load(in);
    } catch (IOException | IllegalArgumentException e) {
      values.clear();
    }
  }

  private Settings() {
    file = null;
  }

  /** Settings that nobody has changed, and that are never stored. */
  public static Settings defaults() {
    return new Settings();
  }

  public StringProperty text(String key, String initial) {
    return texts.computeIfAbsent(
        key, unused -> kept(key, new SimpleStringProperty(values.getProperty(key, initial))));
  }

  public BooleanProperty flag(String key, boolean initial) {
    return flags.computeIfAbsent(
        key,
        unused ->
            kept(
                key,
                new SimpleBooleanProperty(
                    Boolean.parseBoolean(values.getProperty(key, String.valueOf(initial))))));
  }

  public double number(String key, double initial) {
    try {
      double number = Double.parseDouble(values.getProperty(key, ""));
      return Double.isFinite(number) ? number : initial;
    } catch (NumberFormatException unset) {
      return initial;
    }
  }

  public void setNumber(String key, double number) {
    values.setProperty(key, String.valueOf(number));
  }

  /** Writes the file, and says whether it could. The editor works without it. */
  public boolean store() {
    if (file == null) {
      return false;
    }
    try {
      Path staged =
          Files.createTempFile(
              Files.createDirectories(file.resolveSibling("")), "settings", ".tmp");
      try (Writer out = Files.newBufferedWriter(staged)) {
        values.store(out, "Segue");
      }
      Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private <P extends Property<?>> P kept(String key, P property) {
    property.addListener(changed -> values.setProperty(key, String.valueOf(property.getValue())));
    return property;
  }
}
