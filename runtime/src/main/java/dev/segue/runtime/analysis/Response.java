package dev.segue.runtime.analysis;

/**
 * The longest that one change can take on one layer, in nanoseconds.
 *
 * @param untilStart until the layer accepts it
 * @param untilFullWeight until its clip has faded in
 * @param blame the policy behind the larger part of {@code untilFullWeight}, in words
 * @param example leads to that wait, though not always at a loop's worst phase
 */
public record Response(
    int layer,
    TagChange change,
    long untilStart,
    long untilFullWeight,
    String blame,
    Example example) {}
