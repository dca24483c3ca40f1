package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ColourField;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.preview.world.Hud;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.TypedField;
import dev.segue.model.EffectAxis;
import dev.segue.model.EffectChannel;
import dev.segue.model.EffectKind;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.ProceduralEffect;
import dev.segue.model.VisualOverlay;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.feature.effects.EffectTargets;
import dev.segue.tools.layout.NodeLayout.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.transform.Scale;

/** The layers and actions. The form offers only what the selected one's kind and channel use. */
final class EffectSection extends ListSection<ProceduralEffect> {
  private final Policy policy;
  private final FlowPane details = new FlowPane(14, 5);
  private final Map<Form, Predicate<ProceduralEffect>> forms = new LinkedHashMap<>();
  private final Label outcome = help("");

  EffectSection(Policy policy) {
    super("Effects", "effect", "/procedural/effects", ProceduralEffect.DEFAULT);
    this.policy = policy;
    table()
        .column("Name", 130, ProceduralEffect::name, ProceduralEffect::withName, Fields::text)
        .column(
            "Kind", 130, ProceduralEffect::kind, this::withKind, FieldKind.oneOf(EffectKind.class))
        .column(
            "Changes",
            130,
            ProceduralEffect::channelOrUsual,
            this::withChannel,
            FieldKind.oneOf(EffectChannel.class))
        .note(
            "Of",
            150,
            effect ->
                effect.targets().isEmpty() && effect.channelOrUsual() == EffectChannel.MaterialColor
                    ? "every material"
                    : String.join(", ", effect.targets()))
        .adds(
            () ->
                withKind(
                    ProceduralEffect.DEFAULT.withName(
                        Choices.unused("Effect", policy.effectNames())),
                    EffectKind.Flinch))
        .hint(
            "An effect moves joints, tints a material or changes a HUD, on top of the clips. A rule starts it.");
    addOutputFields();
    addTimeFields();
    getChildren().addAll(details, outcome);
  }

  private void addOutputFields() {
    Predicate<ProceduralEffect> authored = effect -> !effect.kind().isCustom();
    Predicate<ProceduralEffect> coloured = effect -> effect.channelOrUsual().isColor();
    Predicate<ProceduralEffect> switches =
        effect -> effect.channelOrUsual() == EffectChannel.Activation;
    add(
        "Targets",
        "Pick from the model and the preview's HUD.",
        authored,
        field(
            ProceduralEffect::targets,
            ProceduralEffect::withTargets,
            NamesField.of(() -> targetsFor(selected().channelOrUsual()), "none")));
    add(
        "Or by name",
        "With commas between them. A game may have targets that the preview lacks.",
        authored,
        field(ProceduralEffect::targets, ProceduralEffect::withTargets, Fields::names));
    add(
        "Amount",
        "Degrees, metres, a HUD's pixels, or the share that a scale grows by.",
        authored.and(coloured.or(switches).or(is(EffectKind.ScaleSequence)).negate()),
        field(ProceduralEffect::amount, ProceduralEffect::withAmount, Fields::number));
    add(
        "Axis",
        "X is the character's left, Y up and Z forwards.",
        authored.and(
            effect ->
                effect.channelOrUsual().isJoint()
                    || effect.channelOrUsual() == EffectChannel.Position),
        field(
            ProceduralEffect::axis, ProceduralEffect::withAxis, FieldKind.oneOf(EffectAxis.class)));
    add(
        "Colour",
        "",
        authored.and(coloured).and(is(EffectKind.ColorSequence).negate()),
        field(ProceduralEffect::color, ProceduralEffect::withColor, ColourField::new));
    add(
        "Colours",
        "Such as #ffffff, #ff4040.",
        is(EffectKind.ColorSequence),
        field(ProceduralEffect::colors, ProceduralEffect::withColors, Fields::names));
    add(
        "Scales",
        "With spaces between them, such as 1 1.2.",
        is(EffectKind.ScaleSequence),
        field(
            ProceduralEffect::scales,
            ProceduralEffect::withScales,
            (read, write) ->
                new TypedField<>(
                    read,
                    write,
                    scales -> scales.stream().map(Numbers::exact).collect(Collectors.joining(" ")),
                    text ->
                        Stream.of(text.strip().split(",?\\s+"))
                            .map(Fields::parseNumber)
                            .toList())));
    add(
        "Shows",
        "Otherwise it hides its targets.",
        authored.and(switches),
        field(ProceduralEffect::active, ProceduralEffect::withActive, Fields::check));
  }

  private void addTimeFields() {
    Predicate<ProceduralEffect> cycles =
        is(
            EffectKind.Oscillation,
            EffectKind.NoiseDrift,
            EffectKind.ColorSequence,
            EffectKind.ScaleSequence);
    add(
        "Duration",
        "",
        effect -> effect.kind().isAction(),
        field(
            ProceduralEffect::duration,
            ProceduralEffect::withDuration,
            FieldKind.duration(policy.workbench().replay()::rate)));
    add(
        "Frequency",
        "In hertz.",
        cycles,
        field(
            ProceduralEffect::frequency,
            ProceduralEffect::withFrequency,
            FieldKind.number(0, 1000)));
    add(
        "Phase",
        "Where in a cycle it starts.",
        cycles,
        field(ProceduralEffect::phase, ProceduralEffect::withPhase, Fields::percent));
    add(
        "Times",
        "A value that multiplies it.",
        effect -> !effect.kind().isCustom(),
        field(
            ProceduralEffect::value,
            ProceduralEffect::withValue,
            FieldKind.oneOf(policy::valueNames, "nothing")));
  }

  private void add(String label, String help, Predicate<ProceduralEffect> applies, Field<?> field) {
    Form form =
        new Form().row(label, help, field.id("effect-" + Names.key(label).replace(' ', '-')));
    form.getColumnConstraints().get(0).setMinWidth(72);
    form.setPrefWidth(236);
    forms.put(form, applies);
    details.getChildren().add(form);
  }

  @Override
  protected List<ProceduralEffect> items() {
    return policy.procedural().effects();
  }

  /** Rules follow a new name, and forget an effect that is gone. */
  @Override
  protected void setItems(String step, List<ProceduralEffect> effects) {
    List<String> before = policy.effectNames();
    List<String> after = effects.stream().map(ProceduralEffect::name).toList();
    policy.editProcedural(
        step,
        old -> {
          Optional<Rename> rename = Rename.between(before, after, "effect");
          UnaryOperator<List<String>> follow =
              played ->
                  rename.map(change -> change.applyToAll(played)).orElse(played).stream()
                      .filter(
                          name ->
                              Names.indexOf(after, name) >= 0 || Names.indexOf(before, name) < 0)
                      .toList();
          return old.withEffects(effects)
              .withRules(
                  old.rules().stream()
                      .map(rule -> rule.withPlay(follow.apply(rule.play())))
                      .toList());
        });
  }

  @Override
  protected void showDetails(Optional<ProceduralEffect> shown) {
    forms.forEach(
        (form, applies) -> {
          form.refresh();
          Controls.show(form, shown.filter(applies).isPresent());
        });
    outcome.setText(shown.map(this::describe).orElse(""));
  }

  private String describe(ProceduralEffect effect) {
    boolean played =
        policy.procedural().rules().stream()
            .anyMatch(rule -> Names.indexOf(rule.play(), effect.name()) >= 0);
    return (effect.kind().isAction()
            ? "An action: it runs for its duration."
            : "A layer: it plays while a rule's condition holds.")
        + (effect.kind().isCustom() ? " The game gives its code." : "")
        + (played ? "" : " No rule plays it yet.");
  }

  /** Fills in what the new kind needs, so that the change leaves no error behind. */
  private ProceduralEffect withKind(ProceduralEffect old, EffectKind kind) {
    ProceduralEffect effect =
        withChannel(old.withKind(kind).withChannel(old.channelOrUsual()), kind.usualChannel());
    return switch (kind) {
      case ColorSequence ->
          effect.colors().isEmpty() ? effect.withColors(List.of("#ffffff", "#ff4040")) : effect;
      case ScaleSequence ->
          effect.scales().isEmpty() ? effect.withScales(List.of(1.0, 1.2)) : effect;
      case ValueOffset ->
          effect.value() == null
              ? effect.withValue(policy.valueNames().stream().findFirst().orElse("value"))
              : effect;
      default -> effect;
    };
  }

  /** Targets and amounts mean something else on another channel, so they start afresh. */
  private ProceduralEffect withChannel(ProceduralEffect old, EffectChannel channel) {
    ProceduralEffect effect =
        old.withChannel(channel == old.kind().usualChannel() ? null : channel);
    if (channel == old.channelOrUsual() && !old.targets().isEmpty()) {
      return effect;
    }
    List<String> offered = targetsFor(channel);
    return effect
        .withTargets(
            channel == EffectChannel.MaterialColor
                ? List.of()
                : offered.contains("Spine") && channel.isJoint()
                    ? List.of("Spine")
                    : offered.stream().limit(1).toList())
        .withAmount(
            switch (channel) {
              case JointPosition -> 0.05;
              case Scale -> 0.25;
              default -> 10;
            });
  }

  private List<String> targetsFor(EffectChannel channel) {
    Choices choices = new Choices(policy.workbench());
    EntityRigVisualProfileDefinition visual =
        policy.workbench().archetype().assets().visual().value();
    return switch (channel) {
      case JointRotation, JointPosition -> new EffectTargets(choices.model(), visual).joints();
      case MaterialColor -> new EffectTargets(choices.model(), visual).materials();
      case Activation ->
          Stream.of(
                  Hud.ELEMENTS,
                  visual.overlays().stream().map(VisualOverlay::name).toList(),
                  choices.drawnNodes())
              .flatMap(List::stream)
              .distinct()
              .toList();
      case Scale -> Stream.concat(Hud.ELEMENTS.stream(), choices.nodes().stream()).toList();
      case Position -> Hud.ELEMENTS.subList(0, 1);
      case Rotation, UiColor -> Hud.ELEMENTS;
    };
  }

  private static Predicate<ProceduralEffect> is(EffectKind... kinds) {
    return effect -> List.of(kinds).contains(effect.kind());
  }
}
