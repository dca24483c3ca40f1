package dev.segue.editor.assets.states;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.EntryEdits;
import dev.segue.editor.document.edits.NameEdits;
import dev.segue.editor.document.edits.RefusedEditException;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.document.edits.StateEdits.Kind;
import dev.segue.editor.preview.drive.LiveTrace;
import dev.segue.editor.ui.ChoiceField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.ui.Subject;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.PickMode;
import dev.segue.model.ProceduralDefinition;
import dev.segue.model.ProceduralRule;
import dev.segue.model.StateDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.cell.TextFieldListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The list of states, and all about the selected one. */
final class StateSection extends Section {
  private static final String NOTHING = "(nothing)";
  private static final String GIVES_WAY = "(gives way)";
  private static final String NEW_TAG = "New tag in ";
  private final Workbench workbench;
  private final OpenState open;
  private final Subject<StateDefinition> subject;
  private final ListView<String> list = new ListView<>();
  private final Form form = new Form(3);
  private final Form clip = new Form(2);
  private final Form variants = new Form(2);
  private final RecordTable<String> takes;
  private final SpacePane space;
  private final Label outcome = help("");
  private final VBox details;
  private final Node empty;
  private boolean updating;

  StateSection(Workbench workbench, LiveTrace live) {
    super("States", "/states");
    this.workbench = workbench;
    open = new OpenState(workbench);
    subject = open.subject();
    space = new SpacePane(open, live);
    takes =
        new RecordTable<>(
            "Variants",
            "variant",
            () -> open.get().variants(),
            (step, clips) -> open.edit(step, state -> withVariants(state, clips)));
    addFields();
    list.setId("state-list");
    Controls.named(list, "States");
    list.getStyleClass().add("dense");
    list.setPrefHeight(100);
    list.setCellFactory(
        unused -> {
          ListCell<String> cell = new TextFieldListCell<>();
          cell.setPrefWidth(0);
          cell.setMnemonicParsing(false);
          return cell;
        });
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, before, name) -> {
              if (name != null && !updating) {
                workbench.selection().set(new Selected.State(name));
              }
            });
    Button add = Controls.iconButton(Feather.PLUS, "Add a state", this::add);
    add.setId("add-state");
    Button remove =
        Controls.iconButton(
            Feather.TRASH_2,
            "Delete the state. Its entries then play its first clip.",
            () ->
                workbench.edit(
                    "Delete state",
                    AssetKind.ANIMATION,
                    profile -> StateEdits.remove(profile, open.get().name())));
    remove.setId("remove-state");
    VBox side = new VBox(2, list, new HBox(add, remove));
    side.setMinWidth(124);
    side.setPrefWidth(124);
    details = new VBox(6, form, clip, variants, takes, space, outcome);
    empty =
        Controls.hint(
            Feather.GIT_MERGE,
            "A state blends clips by a value, picks one of several, or is followed by another.",
            Controls.button("Add state", this::add));
    HBox row = new HBox(10, side, details, empty);
    Stream.of(list, takes, space, row).forEach(node -> setVgrow(node, Priority.ALWAYS));
    Stream.of(details, empty).forEach(node -> HBox.setHgrow(node, Priority.ALWAYS));
    getChildren().add(row);
  }

  private void addFields() {
    FieldKind<Boolean> loops =
        (read, write) ->
            new ChoiceField<>(read, write, () -> List.of(true, false), on -> on ? "yes" : "no")
                .orNone("as its clip");
    form.row("Name", Fields.text(() -> open.get().name(), this::rename).id("state-name"))
        .row(
            "Plays",
            Fields.choice(() -> Kind.of(open.get()), this::setKind, Kind.class).id("state-kind"))
        .row(
            "For tag",
            "The tag whose entry plays it. The Clip table has every entry.",
            Fields.choice(this::tag, this::assign, this::tags).id("state-tag"))
        .row(
            "Speed",
            "Multiplies each clip's own.",
            subject
                .field(StateDefinition::speed, StateDefinition::withSpeed, Fields::number)
                .id("state-speed"))
        .row(
            "Times",
            "A value that multiplies its speed.",
            subject
                .field(
                    StateDefinition::speedBy,
                    StateDefinition::withSpeedBy,
                    FieldKind.oneOf(open::values, NOTHING))
                .id("state-speed-by"))
        .row(
            "Loops",
            subject.field(StateDefinition::loop, StateDefinition::withLoop, loops).id("state-loop"))
        .row(
            "Then",
            "What follows by itself. The inspector has its timing.",
            subject
                .field(
                    StateSection::follower,
                    StateSection::withFollower,
                    FieldKind.oneOf(this::followers))
                .id("state-then"));
    addClipFields();
  }

  private void addClipFields() {
    clip.row(
        "Clip",
        subject
            .field(StateDefinition::clip, StateDefinition::withClip, FieldKind.oneOf(open::clips))
            .id("state-clip"));
    takes
        .column("Clip", 260, name -> name, (old, name) -> name, FieldKind.oneOf(open::clips))
        .adds(this::nextTake)
        .setId("state-variants");
    variants.row(
        "Pick",
        "Random never picks one twice running.",
        subject.field(
            StateDefinition::pick, StateDefinition::withPick, FieldKind.oneOf(PickMode.class)));
  }

  @Override
  protected void refresh() {
    List<String> names = StateEdits.names(open.profile());
    StateDefinition state = open.get();
    updating = true;
    if (!names.equals(list.getItems())) {
      list.getItems().setAll(names);
    }
    if (!state.name().equals(list.getSelectionModel().getSelectedItem())) {
      list.getSelectionModel().select(state.name());
      list.scrollTo(Math.max(0, names.indexOf(state.name()) - 3));
    }
    updating = false;
    Controls.show(details, !names.isEmpty());
    Controls.show(empty, names.isEmpty());
    Controls.show(clip, Kind.of(state) == Kind.CLIP);
    Controls.show(variants, Kind.of(state) == Kind.VARIANTS);
    Controls.show(space, state.blend() != null);
    Stream.of(form, clip, variants).forEach(Form::refresh);
    Controls.show(takes, Kind.of(state) == Kind.VARIANTS);
    takes.refresh();
    space.refresh();
    boolean follows =
        open.profile().states().stream()
            .anyMatch(other -> Names.same(follower(other), state.name()));
    outcome.setText(
        entries().findAny().isPresent() || follows
            ? ""
            : "Nothing plays it yet. Choose a tag for it, or have it follow another state.");
    Controls.show(outcome, !outcome.getText().isEmpty());
  }

  @Override
  protected int count() {
    return open.profile().states().size();
  }

  @Override
  protected void reveal(int item) {
    list.getSelectionModel().select(item);
  }

  private void add() {
    Optional<String> first = new Choices(workbench).likelyClip();
    if (first.isEmpty()) {
      workbench.notices().warn("A state needs a clip. Choose a model under Visual first.");
    } else if (workbench.edit(
        "Add state", AssetKind.ANIMATION, profile -> StateEdits.add(profile, first.get()))) {
      workbench
          .selection()
          .set(new Selected.State(open.profile().states().get(count() - 1).name()));
    }
  }

  /** Procedural rules name states too. */
  private void rename(String name) {
    String old = open.get().name();
    Rename rename = new Rename(old, name.strip());
    UnaryOperator<Workspace> states =
        workbench.editOf(AssetKind.ANIMATION, profile -> StateEdits.rename(profile, old, name));
    ProceduralDefinition before = workbench.archetype().assets().rigPolicy().value().procedural();
    ProceduralDefinition after =
        before.withRules(before.rules().stream().map(rule -> renamed(rule, rename)).toList());
    UnaryOperator<Workspace> rules =
        after.equals(before)
            ? UnaryOperator.identity()
            : workbench.editOf(AssetKind.RIG_POLICY, policy -> policy.withProcedural(after));
    workbench.document().edit("Rename state", workspace -> rules.apply(states.apply(workspace)));
  }

  private static ProceduralRule renamed(ProceduralRule rule, Rename rename) {
    return Rename.inConditions(rule, part -> part.withState(rename.apply(part.state())))
        .withState(rename.apply(rule.state()));
  }

  private void setKind(Kind kind) {
    StateDefinition changed = StateEdits.as(open.get(), kind);
    List<String> read = changed.blend() == null ? List.of() : changed.blend().by();
    UnaryOperator<Workspace> values =
        workbench.editOf(AssetKind.GRAPH, graph -> StateEdits.declaring(graph, read));
    UnaryOperator<Workspace> state = open.editOf(old -> changed);
    workbench.edit("Change state", workspace -> state.apply(values.apply(workspace)));
  }

  private Stream<EntryDefinition> entries() {
    return open.profile().layers().stream()
        .flatMap(layer -> layer.entries().stream())
        .filter(this::playsIt);
  }

  private List<String> tags() {
    List<String> tags = new ArrayList<>(List.of(NOTHING));
    DimensionEdits.names(workbench.archetype().graph()).forEach(name -> tags.add(NEW_TAG + name));
    tags.addAll(new Choices(workbench).tags());
    return tags;
  }

  private String tag() {
    return entries()
        .map(
            entry ->
                entry.tags().isEmpty()
                    ? "(no tags)"
                    : entry.tags().stream()
                        .map(tag -> tag.substring(tag.indexOf('.') + 1))
                        .collect(Collectors.joining(" + ")))
        .reduce((first, later) -> later)
        .orElse(NOTHING);
  }

  private void assign(String chosen) {
    workbench.edit(
        "Give a state a tag",
        workspace -> {
          if (chosen.equals(NOTHING)) {
            return workbench.editOf(AssetKind.ANIMATION, this::withoutEntries).apply(workspace);
          }
          EntityStateGraphDefinition graph = workbench.archetype().graph();
          int index =
              chosen.startsWith(NEW_TAG)
                  ? DimensionEdits.indexOf(graph, chosen.substring(NEW_TAG.length()))
                  : -1;
          if (index < 0) {
            return assigned(workspace, chosen);
          }
          DimensionDefinition dimension = graph.dimensions().get(index);
          String tag = open.get().name();
          Workspace grown =
              Names.indexOf(dimension.tags(), tag) >= 0
                  ? workspace
                  : NameEdits.addTag(workspace, workbench.archetype().path(), index, tag);
          return assigned(grown, dimension.name() + "." + tag);
        });
  }

  private Workspace assigned(Workspace workspace, String tagName) {
    GraphNames names =
        new GraphNames(workspace.assets(workbench.archetype().path()).graph().value());
    TagRef tag = names.find(tagName).orElse(null);
    if (tag == null) {
      return workspace;
    }
    UnaryOperator<AnimationProfileDefinition> assign =
        profile -> {
          int layer = EntryEdits.homeLayer(profile, names, tag.dimension());
          return EntryEdits.assign(profile, names, layer, Set.of(tag), open.get().name());
        };
    return workbench.editOf(AssetKind.ANIMATION, assign).apply(workspace);
  }

  private AnimationProfileDefinition withoutEntries(AnimationProfileDefinition profile) {
    UnaryOperator<LayerDefinition> without =
        layer ->
            layer.withEntries(layer.entries().stream().filter(entry -> !playsIt(entry)).toList());
    return profile.withLayers(profile.layers().stream().map(without).toList());
  }

  private boolean playsIt(EntryDefinition entry) {
    return entry.state() != null && Names.same(entry.state(), open.get().name());
  }

  private List<String> followers() {
    return Stream.concat(Stream.of(NOTHING, GIVES_WAY), StateEdits.names(open.profile()).stream())
        .toList();
  }

  private static String follower(StateDefinition state) {
    return state.then() == null
        ? NOTHING
        : Objects.requireNonNullElse(state.then().state(), GIVES_WAY);
  }

  private static StateDefinition withFollower(StateDefinition state, String chosen) {
    return state.withThen(
        chosen.equals(NOTHING)
            ? null
            : Objects.requireNonNullElse(state.then(), FollowerDefinition.DEFAULT.withExitTime(0.9))
                .withState(chosen.equals(GIVES_WAY) ? null : chosen));
  }

  /** Takes of one move sort next to each other. */
  private String nextTake() {
    List<String> clips = open.clips();
    String last = open.get().variants().get(open.get().variants().size() - 1);
    return clips.isEmpty() ? last : clips.get((clips.indexOf(last) + 1) % clips.size());
  }

  private static StateDefinition withVariants(StateDefinition state, List<String> clips) {
    if (clips.size() < 2) {
      throw new RefusedEditException(
          "Variants are two or more. For one clip, change what the state plays.");
    }
    return state.withVariants(clips);
  }
}
