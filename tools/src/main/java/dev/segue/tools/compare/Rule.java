package dev.segue.tools.compare;

import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.io.TraceTimes;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that must hold in a trace however it is tuned, such as "Land follows Fall". A name is a
 * state, or a tag, which stands for the states of the entries that name it.
 *
 * @param other the second name, or empty
 * @param within nanoseconds, for {@link Kind#ENTERS}
 */
public record Rule(Kind kind, String subject, String other, long within) {
  /** Each with how it is written. */
  public enum Kind {
    ENTERS("(.+?) enters within (.+?)(?: of being asked(?: for)?)?"),
    NEVER_LEFT("(.+?) is never left"),
    NEVER_PLAYS("(.+?) never plays"),
    ONLY_FOLLOWS("(.+?) only follows (.+)"),
    FOLLOWS("(.+?) follows (.+)");

    private final Pattern form;

    Kind(String form) {
      this.form = Pattern.compile(form, Pattern.CASE_INSENSITIVE);
    }
  }

  /** Where a rule does not hold, and what happened there. */
  public record Breach(int frame, String what) {}

  /** A layer's target from a frame on; null for none. */
  private record Stay(int frame, @Nullable String state, @Nullable String before) {}

  /** Empty if it is no rule. */
  static Optional<Rule> parse(String text) {
    for (Kind kind : Kind.values()) {
      Matcher words =
          kind.form.matcher(text.strip().replaceAll("\\s+", " ").replaceFirst("\\.$", ""));
      if (words.matches()) {
        try {
          return Optional.of(
              new Rule(
                  kind,
                  unquoted(words.group(1)),
                  kind == Kind.ENTERS || words.groupCount() < 2 ? "" : unquoted(words.group(2)),
                  kind == Kind.ENTERS ? TraceTimes.parse(words.group(2)) : 0));
        } catch (NumberFormatException noTime) {
          return Optional.empty();
        }
      }
    }
    return Optional.empty();
  }

  /** Rules that hold in the whole timeline, about what happens between two frames. */
  public static List<Rule> seenIn(Timeline timeline, int first, int last) {
    List<Rule> rules = new ArrayList<>();
    TagSchema schema = timeline.controller().schema();
    for (int dimension = 0; dimension < schema.dimensions().size(); dimension++) {
      for (Span<Integer> asked : timeline.askedTags(dimension).spans()) {
        if (asked.start() >= first && asked.start() <= last) {
          String bare = schema.tags(dimension).get(asked.value());
          String tag =
              tagOf(schema, bare).isPresent()
                  ? bare
                  : qualified(schema, new TagRef(dimension, asked.value()));
          LongStream.of(100, 250, 500, 1000)
              .mapToObj(millis -> new Rule(Kind.ENTERS, tag, "", millis * 1_000_000))
              .filter(rule -> rule.holdsIn(timeline))
              .findFirst()
              .ifPresent(rules::add);
        }
      }
    }
    for (Stay stay : staysOf(timeline)) {
      if (stay.state() != null && stay.frame() >= first && stay.frame() <= last) {
        rules.add(new Rule(Kind.NEVER_LEFT, stay.state(), "", 0));
        if (stay.before() != null) {
          rules.add(new Rule(Kind.FOLLOWS, stay.state(), stay.before(), 0));
          rules.add(new Rule(Kind.ONLY_FOLLOWS, stay.state(), stay.before(), 0));
        }
      }
    }
    return rules.stream().distinct().filter(rule -> rule.holdsIn(timeline)).toList();
  }

  /** A name that the archetype lacks, if there is one. */
  Optional<String> unknownIn(CompiledController controller) {
    boolean isTag = kind != Kind.ENTERS || !entriesOf(controller, subject).isEmpty();
    return Stream.of(subject, other)
        .filter(name -> !name.isEmpty() && (!isTag || statesOf(controller, name).isEmpty()))
        .findFirst();
  }

  /** In order. */
  List<Breach> breachesIn(Timeline timeline) {
    Set<String> own = statesOf(timeline.controller(), subject);
    Set<String> others = statesOf(timeline.controller(), other);
    Predicate<Stay> breaks =
        switch (kind) {
          case ENTERS -> stay -> false;
          case NEVER_LEFT -> stay -> own.contains(stay.before()) && !own.contains(stay.state());
          case NEVER_PLAYS -> stay -> own.contains(stay.state());
          case ONLY_FOLLOWS ->
              stay ->
                  stay.frame() > 0
                      && own.contains(stay.state())
                      && !own.contains(stay.before())
                      && !others.contains(stay.before());
          case FOLLOWS ->
              stay ->
                  others.contains(stay.before())
                      && !others.contains(stay.state())
                      && !own.contains(stay.state());
        };
    return kind == Kind.ENTERS
        ? lateIn(timeline)
        : staysOf(timeline).stream()
            .filter(breaks)
            .map(
                stay ->
                    new Breach(
                        stay.frame(),
                        Objects.requireNonNullElse(stay.state(), "nothing")
                            + " plays after "
                            + Objects.requireNonNullElse(stay.before(), "nothing")))
            .toList();
  }

  @Override
  public String toString() {
    return switch (kind) {
      case ENTERS -> subject + " enters within " + Numbers.rounded(within / 1e6, 3) + " ms";
      case NEVER_LEFT -> subject + " is never left";
      case NEVER_PLAYS -> subject + " never plays";
      case ONLY_FOLLOWS -> subject + " only follows " + other;
      case FOLLOWS -> subject + " follows " + other;
    };
  }

  private boolean holdsIn(Timeline timeline) {
    return unknownIn(timeline.controller()).isEmpty() && breachesIn(timeline).isEmpty();
  }

  /**
   * A request that the trace's end cuts short does not count, and one that the game withdraws
   * unplayed does.
   */
  private List<Breach> lateIn(Timeline timeline) {
    TagRef tag = tagOf(timeline.controller().schema(), subject).orElseThrow();
    List<Integer> entered = new ArrayList<>();
    for (LayerTimeline layer : timeline.layers()) {
      List<CompiledEntry> entries = layer.layer().entries();
      for (Change change : layer.changes()) {
        if (change.incoming() != null
            && entries.get(change.decision().entry()).tags().contains(tag)) {
          entered.add(change.frame());
        }
      }
    }
    Collections.sort(entered);
    List<Breach> late = new ArrayList<>();
    for (Span<Integer> asked :
        timeline.askedTags(tag.dimension()).spans().stream()
            .filter(span -> span.value() == tag.tag())
            .toList()) {
      int next = Ordered.firstAfter(entered, frame -> frame, asked.start() - 1);
      boolean plays = next < entered.size() && entered.get(next) < asked.end();
      long waited =
          timeline.timeOf(plays ? entered.get(next) : asked.end() - 1)
              - timeline.timeOf(asked.start());
      boolean carriedOver = asked.start() == 0 && timeline.trace().header().initial() != null;
      if (!carriedOver
          && (Nanos.remains(waited - within) || (!plays && asked.end() < timeline.frameCount()))) {
        late.add(
            new Breach(
                asked.start(),
                plays
                    ? "it enters after " + Math.round(waited / 1e6) + " ms"
                    : "it is asked for, and does not enter"));
      }
    }
    return late;
  }

  private static List<Stay> staysOf(Timeline timeline) {
    Function<@Nullable Motion, @Nullable String> name =
        motion -> motion == null ? null : motion.name();
    return timeline.layers().stream()
        .flatMap(layer -> Stream.concat(layer.changes().stream(), layer.followers().stream()))
        .filter(change -> !Objects.equals(change.incoming(), change.outgoing()))
        .map(
            change ->
                new Stay(
                    change.frame(), name.apply(change.incoming()), name.apply(change.outgoing())))
        .sorted(Comparator.comparingInt(Stay::frame))
        .toList();
  }

  private static Set<String> statesOf(CompiledController controller, String name) {
    List<Motion> named =
        controller.states().filter(state -> Names.same(state.name(), name)).toList();
    return (named.isEmpty() ? entriesOf(controller, name) : named)
        .stream().map(Motion::name).collect(Collectors.toCollection(HashSet::new));
  }

  /** What the entries that name a tag play. */
  private static List<Motion> entriesOf(CompiledController controller, String name) {
    Optional<TagRef> tag = tagOf(controller.schema(), name);
    List<Motion> played = new ArrayList<>();
    for (CompiledLayer layer : controller.layers()) {
      for (CompiledEntry entry : layer.entries()) {
        if (entry.stateId() != CompiledEntry.NO_STATE
            && tag.filter(entry.tags()::contains).isPresent()) {
          played.add(layer.states().get(entry.stateId()));
        }
      }
    }
    return played;
  }

  private static Optional<TagRef> tagOf(TagSchema schema, String name) {
    List<TagRef> tags = tagsNamed(schema, name);
    return tags.size() == 1 ? Optional.of(tags.get(0)) : Optional.empty();
  }

  /** The tags that have this name, or once had it, bare or with their dimension. */
  static List<TagRef> tagsNamed(TagSchema schema, String name) {
    return IntStream.range(0, schema.dimensions().size())
        .mapToObj(dimension -> new TagRef(dimension, schema.tagIndex(dimension, name)))
        .filter(tag -> tag.tag() != TagSchema.NONE)
        .toList();
  }

  static String qualified(TagSchema schema, TagRef tag) {
    return schema.dimensions().get(tag.dimension())
        + "."
        + schema.tags(tag.dimension()).get(tag.tag());
  }

  private static String unquoted(String name) {
    return name.replaceAll("^[\"“]|[\"”]$", "");
  }
}
