package dev.segue.preview;

import javafx.scene.paint.Color;

/**
 * The colours of everything but the character.
 *
 * @param shadow at its darkest, where a foot touches the floor
 * @param ghost with its translucency
 */
public record ViewportColors(
    Color background, Color grid, Color shadow, Color skeleton, Color ghost, Color text) {

  public static final ViewportColors DARK =
      new ViewportColors(
          Color.web("#212733"),
          Color.web("#3d4657"),
          Color.gray(0, 0.6),
          Color.web("#e8edf5"),
          Color.web("#62a8f8", 0.3),
          Color.web("#929bad"));

  public static final ViewportColors LIGHT =
      new ViewportColors(
          Color.web("#e9edf3"),
          Color.web("#b9c1cf"),
          Color.gray(0, 0.36),
          Color.web("#1c2433"),
          Color.web("#1f6fd6", 0.26),
          Color.web("#586274"));
}
