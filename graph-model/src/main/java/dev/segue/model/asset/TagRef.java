package dev.segue.model.asset;

/** A tag by position: its dimension in the graph, and its place in that dimension. */
public record TagRef(int dimension, int tag) {}
