package dev.segue.model.trace;

/**
 * Metres a second in the world's axes.
 *
 * @param x sideways
 * @param y up
 * @param z forwards
 */
public record Velocity(double x, double y, double z) {}
