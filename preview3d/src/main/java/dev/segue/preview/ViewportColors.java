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
}
