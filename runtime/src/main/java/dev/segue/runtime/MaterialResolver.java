package dev.segue.runtime;

import org.jspecify.annotations.Nullable;

/**
 * One link of a chain that turns semantic material ids into an engine's materials.
 *
 * @param <M> the engine's type of material
 */
@FunctionalInterface
public interface MaterialResolver<M> {
  /** The material for an id, or null to pass it on. */
  @Nullable M resolve(String materialId);

  /** A chain that asks this resolver, and then the next. */
  default MaterialResolver<M> orElse(MaterialResolver<? extends M> next) {
    return id -> {
      M material = resolve(id);
      return material != null ? material : next.resolve(id);
    };
  }
}
