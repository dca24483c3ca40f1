package dev.segue.runtime.pose;

import org.jspecify.annotations.Nullable;

/**
 * Geometry of one material, placed in the scene. A node with several materials has a mesh for each.
 *
 * @param joint the node that holds it, which has its name and its morph weights
 * @param material an index into the model's materials
 * @param skin what deforms it; with none, it moves rigidly with its node
 */
public record Mesh(int joint, Geometry geometry, int material, @Nullable Skin skin) {}
