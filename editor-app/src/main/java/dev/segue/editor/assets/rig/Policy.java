package dev.segue.editor.assets.rig;

import dev.segue.editor.ui.Subject;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ProceduralDefinition;
import dev.segue.model.ProceduralEffect;
import dev.segue.model.ProceduralValue;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.asset.AssetKind;
import java.util.List;
import java.util.function.UnaryOperator;

/** The open archetype's rig policy, for the sections that edit it. */
record Policy(Workbench workbench) {
  RigPolicyDefinition value() {
    return workbench.archetype().assets().rigPolicy().value();
  }

  ProceduralDefinition procedural() {
    return value().procedural();
  }

  List<String> valueNames() {
    return procedural().values().stream().map(ProceduralValue::name).toList();
  }

  List<String> effectNames() {
    return procedural().effects().stream().map(ProceduralEffect::name).toList();
  }

  void edit(String step, UnaryOperator<RigPolicyDefinition> change) {
    workbench.edit(step, AssetKind.RIG_POLICY, change);
  }

  /** For fields whose edits are undo steps of this name. */
  Subject<RigPolicyDefinition> subject(String step) {
    return new Subject<>(this::value, change -> edit(step, change));
  }

  void editProcedural(String step, UnaryOperator<ProceduralDefinition> change) {
    edit(step, policy -> policy.withProcedural(change.apply(policy.procedural())));
  }
}
