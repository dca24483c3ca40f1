package dev.segue.editor.document.edits;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.text.Names;
import dev.segue.model.validation.Limits;
import java.util.List;
import java.util.function.UnaryOperator;

/** Edits to the layers of an animation profile and to their entries. */
public final class LayerEdits {

  private LayerEdits() {}

  /** Appends an empty layer, which plays on top of the others. */
  public static AnimationProfileDefinition add(AnimationProfileDefinition profile) {
    if (profile.layers().size() >= Limits.LAYERS) {
      throw new RefusedEditException("A profile has at most " + Limits.LAYERS + " layers.");
    }
    String name =
        DimensionEdits.freeName(profile.layers().isEmpty() ? "Base" : "Layer", names(profile));
    return profile.withLayers(
        Lists.appended(profile.layers(), LayerDefinition.builder().name(name).build()));
  }

  public static AnimationProfileDefinition remove(AnimationProfileDefinition profile, int layer) {
    return profile.withLayers(Lists.without(profile.layers(), List.of(layer)));
  }

  public static AnimationProfileDefinition move(
      AnimationProfileDefinition profile, int from, int to) {
    return profile.withLayers(Lists.moved(profile.layers(), from, to));
  }

  public static AnimationProfileDefinition rename(
      AnimationProfileDefinition profile, int layer, String name) {
    if (name.isBlank()) {
      throw new RefusedEditException("Type a name.");
    }
    int other = Names.indexOf(names(profile), name);
    if (other >= 0 && other != layer) {
      throw new RefusedEditException(
          "There is a layer named " + Names.quote(name.strip()) + " already.");
    }
    return update(profile, layer, l -> l.withName(name.strip()));
  }

  public static AnimationProfileDefinition setWeight(
      AnimationProfileDefinition profile, int layer, double weight) {
    if (!(weight >= 0 && weight <= 1)) {
      throw new RefusedEditException("A layer's weight must be from 0 to 100 %.");
    }
    return update(profile, layer, l -> l.withWeight(weight));
  }

  /** For the fields that take any value: {@code dimensions}, {@code mask} and {@code additive}. */
  public static AnimationProfileDefinition update(
      AnimationProfileDefinition profile, int layer, UnaryOperator<LayerDefinition> change) {
    return profile.withLayers(Lists.updated(profile.layers(), layer, change));
  }

  public static boolean sees(LayerDefinition layer, String dimension) {
    return layer.dimensions() == null || Names.indexOf(layer.dimensions(), dimension) >= 0;
  }

  /** Makes a layer see a dimension, as it must before one of its entries can name it. */
  public static AnimationProfileDefinition see(
      AnimationProfileDefinition profile, int layer, String dimension) {
    return update(
        profile,
        layer,
        l ->
            l.dimensions() == null || sees(l, dimension)
                ? l
                : l.withDimensions(Lists.appended(l.dimensions(), dimension)));
  }

  public static AnimationProfileDefinition addEntry(
      AnimationProfileDefinition profile, int layer, EntryDefinition entry) {
    if (profile.layers().get(layer).entries().size() >= Limits.ENTRIES_IN_A_LAYER) {
      throw new RefusedEditException("A layer has at most 65,536 entries.");
    }
    return update(profile, layer, l -> l.withEntries(Lists.appended(l.entries(), entry)));
  }

  public static AnimationProfileDefinition updateEntry(
      AnimationProfileDefinition profile,
      int layer,
      int entry,
      UnaryOperator<EntryDefinition> change) {
    return update(profile, layer, l -> l.withEntries(Lists.updated(l.entries(), entry, change)));
  }

  private static List<String> names(AnimationProfileDefinition profile) {
    return profile.layers().stream().map(LayerDefinition::name).toList();
  }
}
