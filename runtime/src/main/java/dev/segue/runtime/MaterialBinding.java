package dev.segue.runtime;

/**
 * A material slot with its material.
 *
 * @param joint the node that has the mesh
 * @param index which of the mesh's primitives
 * @param id the slot's semantic id
 * @param material what the resolvers gave for it
 * @param <M> the engine's type of material
 */
public record MaterialBinding<M>(int joint, int index, String id, M material) {}
