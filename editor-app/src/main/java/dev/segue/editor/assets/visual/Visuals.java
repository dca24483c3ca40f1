package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.RigView;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.tools.importing.VisualProposal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The open visual profile, as the page's sections read and edit it. */
record Visuals(Workbench workbench) {
  EntityRigVisualProfileDefinition profile() {
    return workbench.archetype().assets().visual().value();
  }

  Choices choices() {
    return new Choices(workbench);
  }

  RigView view() {
    return workbench.rigView();
  }

  void edit(String step, UnaryOperator<EntityRigVisualProfileDefinition> change) {
    workbench.edit(step, AssetKind.VISUAL, change);
  }

  /** What an import would make of the model, at the profile's own scale. */
  EntityRigVisualProfileDefinition proposal() {
    return VisualProposal.of(choices().model(), profile().scale(), true);
  }

  /** A link that adds those items of the {@link #proposal} whose keys the profile lacks. */
  <T> Node proposer(
      String noun,
      Function<EntityRigVisualProfileDefinition, List<T>> list,
      Function<T, String> key,
      BiConsumer<String, List<T>> write) {
    Runnable propose =
        () -> {
          List<T> present = list.apply(profile());
          List<String> keys = present.stream().map(key).toList();
          List<T> fresh =
              list.apply(proposal()).stream()
                  .filter(item -> Names.indexOf(keys, key.apply(item)) < 0)
                  .toList();
          if (fresh.isEmpty()) {
            workbench.notices().info("The model's names suggest no other " + noun + ".");
          } else {
            write.accept(
                "Propose " + Numbers.count(fresh.size(), noun),
                Stream.concat(present.stream(), fresh.stream()).toList());
          }
        };
    return Controls.tip(
        Controls.link("Propose", propose), "Add those that the model's names suggest");
  }
}
