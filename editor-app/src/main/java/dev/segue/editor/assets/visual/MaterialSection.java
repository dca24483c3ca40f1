package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ColourField;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.RecordTable;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.MaterialDefinition;
import dev.segue.model.MaterialSlot;
import dev.segue.model.text.Names;
import dev.segue.runtime.feature.visual.MaterialSlots;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The slots' semantic ids, and the colours that stand in for a game's materials. */
final class MaterialSection extends ListSection<MaterialSlot> {
  private final Visuals visuals;
  private final RecordTable<MaterialDefinition> colours;

  MaterialSection(Visuals visuals) {
    super("Materials", "material slot", "/material", MaterialSlot.DEFAULT);
    this.visuals = visuals;
    table()
        .column(
            "Mesh",
            170,
            MaterialSlot::node,
            (slot, node) -> slot.withNode(node).withIndex(0),
            FieldKind.oneOf(visuals.choices()::meshes))
        .column("Part", 50, MaterialSlot::index, MaterialSlot::withIndex, Fields::integer)
        .column(
            "Material id", 130, MaterialSlot::material, MaterialSlot::withMaterial, Fields::text)
        .note("Shown with", 190, this::resolver)
        .adds(this::fresh)
        .tool(
            visuals.proposer(
                "material slot",
                EntityRigVisualProfileDefinition::materialSlots,
                slot -> slot.index() + " " + slot.node(),
                this::setItems))
        .hint(
            "A slot gives a part of a mesh an id, such as Skin, which each game resolves to a material of its own.");
    colours =
        new RecordTable<MaterialDefinition>(
                "Colours",
                "colour",
                () -> visuals.profile().materials(),
                (step, list) -> visuals.edit(step, visual -> visual.withMaterials(list)))
            .column(
                "Material id",
                200,
                MaterialDefinition::id,
                MaterialDefinition::withId,
                FieldKind.oneOf(this::ids))
            .column(
                "Colour",
                300,
                MaterialDefinition::color,
                MaterialDefinition::withColor,
                ColourField::new)
            .adds(this::freshColour)
            .hint("A colour shows for an id that no resolver of the game knows, and here.");
    colours.setId("colours-table");
    colours.setMinHeight(USE_PREF_SIZE);
    getChildren().add(colours);
  }

  @Override
  protected List<MaterialSlot> items() {
    return visuals.profile().materialSlots();
  }

  @Override
  protected void setItems(String step, List<MaterialSlot> slots) {
    visuals.edit(step, visual -> visual.withMaterialSlots(slots));
  }

  @Override
  protected void showDetails(Optional<MaterialSlot> slot) {
    colours.refresh();
  }

  private List<String> ids() {
    return items().stream().map(MaterialSlot::material).distinct().toList();
  }

  private List<String> coloured() {
    return visuals.profile().materials().stream().map(MaterialDefinition::id).toList();
  }

  /** The link of the preview's chain that answers for a slot. */
  private String resolver(MaterialSlot slot) {
    if (Names.indexOf(coloured(), slot.material()) >= 0) {
      return "the colour below";
    }
    return visuals.choices().model().materials().stream()
            .anyMatch(material -> Names.same(material.name(), slot.material()))
        ? "the model's " + slot.material()
        : "the part's own material";
  }

  /** The first part that has no slot. */
  private MaterialSlot fresh() {
    Choices choices = visuals.choices();
    return choices.meshes().stream()
        .flatMap(
            node ->
                IntStream.range(0, MaterialSlots.meshesOn(choices.model(), node).length)
                    .mapToObj(
                        index ->
                            MaterialSlot.builder()
                                .node(node)
                                .index(index)
                                .material("Material")
                                .build()))
        .filter(
            slot ->
                items().stream()
                    .noneMatch(
                        other ->
                            other.index() == slot.index() && Names.same(other.node(), slot.node())))
        .findFirst()
        .orElse(selected());
  }

  private MaterialDefinition freshColour() {
    String id =
        Stream.concat(Stream.of(selected().material()), ids().stream())
            .filter(name -> !name.isBlank() && Names.indexOf(coloured(), name) < 0)
            .findFirst()
            .orElseGet(() -> Choices.unused("Material", coloured()));
    return MaterialDefinition.DEFAULT.withId(id);
  }
}
