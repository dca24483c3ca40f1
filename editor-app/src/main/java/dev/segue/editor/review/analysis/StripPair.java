package dev.segue.editor.review.analysis;

import javafx.scene.layout.Region;

/** Two strips to compare: one above the other where there is room, and otherwise side by side. */
final class StripPair extends Region {
  private static final double GAP = 6;

  private final StripView first;
  private final StripView second;

  StripPair(StripView first, StripView second) {
    this.first = first;
    this.second = second;
    getChildren().addAll(first, second);
    setMinHeight(StripView.LEAST_HEIGHT);
    setPrefSize(0, first.getPrefHeight() + GAP + second.getPrefHeight());
  }

  @Override
  protected void layoutChildren() {
    boolean stacked = getHeight() >= 2 * StripView.LEAST_HEIGHT + GAP;
    double width = stacked ? getWidth() : snapSizeX((getWidth() - GAP) / 2);
    double height = stacked ? snapSizeY((getHeight() - GAP) / 2) : getHeight();
    first.resizeRelocate(0, 0, width, height);
    second.resizeRelocate(getWidth() - width, getHeight() - height, width, height);
  }
}
