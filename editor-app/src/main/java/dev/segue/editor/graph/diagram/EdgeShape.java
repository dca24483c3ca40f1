package dev.segue.editor.graph.diagram;

import org.jspecify.annotations.Nullable;

/**
 * An override.
 *
 * @param override its position in its dimension
 * @param onEvent whether its trigger, set or inherited, is {@code OnEvent}
 * @param text its timing in words
 * @param label where the text is; null where a crowded dimension has no room for it
 */
public record EdgeShape(
    int override,
    NodeShape from,
    NodeShape to,
    Curve curve,
    boolean onEvent,
    String text,
    @Nullable Box label) {
  public static final double LABEL_HEIGHT = 20;
  public static final double BOLT_WIDTH = 11;
  private static final double MOST_LABEL_WIDTH = 280;

  /** The size of the label, centred on a point. */
  public Box labelAround(Point centre, TextWidths widths) {
    double width = widths.small(text) + 20 + (onEvent ? BOLT_WIDTH : 0);
    return Box.around(centre, Math.min(MOST_LABEL_WIDTH, width), LABEL_HEIGHT);
  }

  public Box bounds() {
    return label == null ? curve.bounds() : curve.bounds().union(label);
  }

  EdgeShape labelled(@Nullable Box place) {
    return new EdgeShape(override, from, to, curve, onEvent, text, place);
  }
}
