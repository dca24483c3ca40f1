package dev.segue.editor.graph.diagram;

/** Measures text, so that geometry needs no toolkit. */
public interface TextWidths {
  /** The width of a name, which is drawn in bold. */
  double title(String text);

  /** The width of a caption or a label. */
  double small(String text);
}
