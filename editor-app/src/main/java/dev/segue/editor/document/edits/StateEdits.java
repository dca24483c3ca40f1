package dev.segue.editor.document.edits;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.BlendPoint;
import dev.segue.model.BlendShape;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.ValueDefinition;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Names;
import dev.segue.model.validation.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to a profile's declared states. */
public final class StateEdits {
  /** What a state can play. */
  public enum Kind {
    CLIP("One clip"),
    VARIANTS("Variants"),
    LINE("Line"),
    PLANE("Plane"),
    POLAR("Polar plane");
    private final String label;

    Kind(String label) {
      this.label = label;
    }

    public static Kind of(StateDefinition state) {
      BlendSpaceDefinition blend = state.blend();
      return blend == null
          ? (state.variants().isEmpty() ? CLIP : VARIANTS)
          : blend.by().size() < 2 ? LINE : blend.shape() == BlendShape.Polar ? POLAR : PLANE;
    }

    /** The values that a new state of this kind reads. */
    public List<String> usualValues() {
      return this == LINE
          ? List.of("speed")
          : this == PLANE || this == POLAR ? List.of("right", "forward") : List.of();
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private static final List<List<Double>> COMPASS =
      List.of(List.of(0.0, 1.0), List.of(1.0, 0.0), List.of(0.0, -1.0), List.of(-1.0, 0.0));

  private StateEdits() {}

  public static List<String> names(AnimationProfileDefinition profile) {
    return profile.states().stream().map(StateDefinition::name).toList();
  }

  /** Every clip that an entry can play, by itself or through its state and those that follow. */
  public static List<String> clipsOf(AnimationProfileDefinition profile, EntryDefinition entry) {
    return Stream.concat(
            Stream.ofNullable(entry.clip()),
            Stream.ofNullable(entry.state())
                .flatMap(name -> profile.chain(name).stream())
                .flatMap(state -> state.clips().stream()))
        .distinct()
        .toList();
  }

  /** Appends a state that plays one clip. */
  public static AnimationProfileDefinition add(AnimationProfileDefinition profile, String clip) {
    return profile.withStates(
        Lists.appended(
            profile.states(),
            StateDefinition.builder()
                .name(DimensionEdits.freeName("State", taken(profile)))
                .clip(clip)
                .build()));
  }

  public static AnimationProfileDefinition update(
      AnimationProfileDefinition profile, String name, UnaryOperator<StateDefinition> change) {
    return profile.withStates(
        profile.states().stream()
            .map(state -> Names.same(state.name(), name) ? change.apply(state) : state)
            .toList());
  }

  /** Entries and followers take the new name. */
  public static AnimationProfileDefinition rename(
      AnimationProfileDefinition profile, String from, String typed) {
    String to = typed.strip();
    if (to.isEmpty()) {
      throw new RefusedEditException("Type a name.");
    }
    if (!Names.same(from, to) && Names.indexOf(taken(profile), to) >= 0) {
      throw new RefusedEditException(
          Names.quote(to) + " is the name of another state, or of a clip that an entry plays.");
    }
    return referring(
        update(profile, from, state -> state.withName(to)),
        from,
        entry -> entry.withState(to),
        then -> then.withState(to));
  }

  /** Its entries play its first clip instead, and what led to it ends there. */
  public static AnimationProfileDefinition remove(AnimationProfileDefinition profile, String name) {
    String clip =
        profile.state(name).flatMap(state -> state.clips().stream().findFirst()).orElse(null);
    AnimationProfileDefinition without =
        profile.withStates(
            profile.states().stream().filter(state -> !Names.same(state.name(), name)).toList());
    return referring(without, name, entry -> playing(without, entry, clip), then -> null);
  }

  /** An entry that plays the state of this name, or else the clip. */
  public static EntryDefinition playing(
      AnimationProfileDefinition profile, EntryDefinition entry, @Nullable String name) {
    boolean isState = name != null && profile.state(name).isPresent();
    return entry.withState(isState ? name : null).withClip(isState ? null : name);
  }

  /** The state as another kind, with as many of its clips as fit. */
  public static StateDefinition as(StateDefinition state, Kind kind) {
    if (Kind.of(state) == kind || state.clips().isEmpty()) {
      return state;
    }
    BlendSpaceDefinition old = state.blend();
    BlendShape shape = kind == Kind.POLAR ? BlendShape.Polar : BlendShape.Cartesian;
    if (old != null && old.by().size() == 2 && kind.usualValues().size() == 2) {
      return state.withBlend(old.withShape(shape));
    }
    List<String> clips = state.clips().stream().distinct().toList();
    IntFunction<String> clip = index -> clips.get(Math.min(index, clips.size() - 1));
    StateDefinition bare = state.withClip(null).withVariants(List.of()).withBlend(null);
    int count = Math.max(kind.usualValues().size() == 2 ? COMPASS.size() : 2, clips.size());
    return switch (kind) {
      case CLIP -> bare.withClip(clips.get(0));
      case VARIANTS -> bare.withVariants(IntStream.range(0, count).mapToObj(clip).toList());
      default ->
          bare.withBlend(
              BlendSpaceDefinition.builder()
                  .by(kind.usualValues())
                  .shape(shape)
                  .points(
                      IntStream.range(0, count)
                          .mapToObj(
                              index ->
                                  BlendPoint.builder()
                                      .clip(clip.apply(index))
                                      .at(
                                          kind == Kind.LINE
                                              ? List.of((double) index)
                                              : COMPASS.get(index % 4).stream()
                                                  .map(part -> part * (1 + Math.floorDiv(index, 4)))
                                                  .toList())
                                      .build())
                          .toList())
                  .build());
    };
  }

  /** Refuses two points in one place. */
  public static StateDefinition withPoints(StateDefinition state, List<BlendPoint> points) {
    if (points.size() < 2 || points.size() > Limits.CLIPS_IN_A_STATE) {
      throw new RefusedEditException(
          "A blend space has from 2 to " + Limits.CLIPS_IN_A_STATE + " points.");
    }
    Map<List<Double>, String> places = new HashMap<>();
    for (BlendPoint point : points) {
      String other = places.put(point.at(), point.clip());
      if (other != null) {
        throw new RefusedEditException(
            other + " and " + point.clip() + " would be in one place. Change or remove one first.");
      }
    }
    return state.withBlend(Objects.requireNonNull(state.blend()).withPoints(points));
  }

  /** Sets one field of a state's {@code then}; null is its default. */
  public static <T> StateDefinition withFollower(
      StateDefinition state, PolicyField<T> field, @Nullable T value) {
    FollowerDefinition then = state.then();
    if (then == null) {
      return state;
    }
    TransitionPolicy policy = PolicyEdits.with(then.policy(), field, value);
    double exitTime = Objects.requireNonNullElse(policy.exitTime(), 1.0);
    if (exitTime <= 0) {
      throw new RefusedEditException(
          "Some of the state must play first, so the exit time is above 0.");
    }
    return state.withThen(
        then.withExitTime(exitTime)
            .withCrossfade(policy.crossfade())
            .withCurve(policy.curve())
            .withOffset(policy.offset())
            .withSync(policy.sync())
            .withBlend(policy.blend()));
  }

  /** The graph with those of these values that it lacks. */
  public static EntityStateGraphDefinition declaring(
      EntityStateGraphDefinition graph, List<String> values) {
    return graph.withValues(
        Stream.concat(
                graph.values().stream(),
                values.stream()
                    .filter(
                        name ->
                            graph.values().stream()
                                .noneMatch(value -> Names.same(value.name(), name)))
                    .map(name -> ValueDefinition.builder().name(name).halfLife(0.1).build()))
            .toList());
  }

  private static List<String> taken(AnimationProfileDefinition profile) {
    return Stream.concat(
            names(profile).stream(),
            profile.layers().stream()
                .flatMap(layer -> layer.entries().stream())
                .flatMap(entry -> Stream.ofNullable(entry.clip())))
        .toList();
  }

  private static AnimationProfileDefinition referring(
      AnimationProfileDefinition profile,
      String name,
      UnaryOperator<EntryDefinition> entries,
      Function<FollowerDefinition, @Nullable FollowerDefinition> followers) {
    Predicate<@Nullable String> refers =
        reference -> reference != null && Names.same(reference, name);
    return profile
        .withLayers(
            profile.layers().stream()
                .map(
                    layer ->
                        layer.withEntries(
                            layer.entries().stream()
                                .map(
                                    entry ->
                                        refers.test(entry.state()) ? entries.apply(entry) : entry)
                                .toList()))
                .toList())
        .withStates(
            profile.states().stream()
                .map(
                    state ->
                        state.then() != null && refers.test(state.then().state())
                            ? state.withThen(followers.apply(state.then()))
                            : state)
                .toList());
  }
}
