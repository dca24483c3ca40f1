package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Subject;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.IkGoal;
import dev.segue.model.IkRule;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.StepsDefinition;
import dev.segue.runtime.feature.ik.CompiledIk;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The IK rules, and the foot lock. The preview marks the selected rule's target. */
final class IkSection extends ListSection<IkRule> {
  private static final List<Double> IN_FRONT = List.of(0.0, 1.3, 0.5);

  private final Policy policy;
  private final Workbench workbench;
  private final Form limbs = new Form(2);
  private final Form aim = new Form(2);
  private final Form point = new Form(3);
  private final Form lock = new Form();
  private final Form steps = new Form(2);
  private final Label outcome = help("");
  private final Field<Double> step;
  private final Field<Double> angle;

  IkSection(Policy policy) {
    super("IK", "IK rule", "/(ik|footLock|steps)", IkRule.DEFAULT);
    this.policy = policy;
    workbench = policy.workbench();
    Choices choices = new Choices(workbench);
    addColumns(choices);
    step = field(IkRule::maxStep, IkRule::withMaxStep, FieldKind.number(0, 1000));
    angle = field(IkRule::maxAngle, IkRule::withMaxAngle, FieldKind.number(0, 180));
    limbs
        .row(
            "Joints",
            "The feet, the hand or the head.",
            field(
                IkRule::joints, IkRule::withJoints, NamesField.of(choices::nodes, "found by name")))
        .row("Max. angle (°)", "How far the head turns, or a foot tilts.", angle)
        .row("Max. step (m)", "How far a foot is raised or lowered.", step);
    aim.row(
            "Aim at a socket",
            "Where the game gives no target.",
            field(IkRule::socket, IkRule::withSocket, FieldKind.oneOf(choices::sockets, "none")))
        .row(
            "Or at a point",
            "In the character's own space.",
            field(
                    rule -> !rule.target().isEmpty(),
                    (rule, on) -> rule.withTarget(on ? IN_FRONT : List.of()),
                    Fields::check)
                .id("ik-has-point"));
    for (int axis = 0; axis < 3; axis++) {
      point.row(
          List.of("Point (m)  x", "y", "z").get(axis),
          "Up and Down step 5 cm.",
          axis(axis, 0.05, IkRule::target, IkRule::withTarget).id("ik-point-" + axis));
    }
    addLockFields();
    List.of(limbs, aim, point).forEach(form -> form.getColumnConstraints().get(0).setMinWidth(92));
    List.of(limbs, aim).forEach(form -> form.getColumnConstraints().get(2).setMinWidth(92));
    getChildren()
        .addAll(
            new VBox(5, limbs, aim, point),
            outcome,
            Controls.header("Foot lock"),
            lock,
            steps,
            help("The preview's Feet chip draws where each foot touches the ground."));
    onHidden(() -> workbench.rigView().ikGoal().set(null));
  }

  private void addLockFields() {
    lock.row(
        "Hold planted feet, and step with one that is left behind",
        Fields.check(
                () -> policy.value().footLock(),
                on -> policy.edit("Change foot lock", old -> old.withFootLock(on)))
            .id("foot-lock"));
    Subject<StepsDefinition> stepping =
        policy
            .subject("Change steps")
            .part(RigPolicyDefinition::steps, RigPolicyDefinition::withSteps);
    steps
        .row(
            "Step after",
            "How far from its place a foot may be left, as a share of the leg.",
            stepping
                .field(StepsDefinition::after, StepsDefinition::withAfter, Fields::percent)
                .id("steps-after"))
        .row(
            "Step time (s)",
            "How long such a step takes.",
            stepping
                .field(StepsDefinition::time, StepsDefinition::withTime, FieldKind.number(0.1, 2))
                .id("steps-time"))
        .row(
            "Step height",
            "As a share of the leg.",
            stepping.field(StepsDefinition::height, StepsDefinition::withHeight, Fields::percent))
        .row(
            "Hips may sink",
            "How far they drop for a leg to reach its foot, as a share of the leg.",
            stepping.field(StepsDefinition::sink, StepsDefinition::withSink, Fields::percent));
  }

  private void addColumns(Choices choices) {
    table()
        .column(
            "Goal",
            110,
            IkRule::goal,
            IkSection::withGoal,
            (read, write) ->
                Fields.choice(
                    read,
                    write,
                    () -> Stream.concat(Stream.of(read.get()), freeGoals()).sorted().toList()))
        .column("Weight", 70, IkRule::weight, IkRule::withWeight, Fields::percent)
        .column("Blend (s)", 70, IkRule::blend, IkRule::withBlend, FieldKind.number(0, 86_400))
        .column(
            "Only with any of",
            150,
            IkRule::when,
            IkRule::withWhen,
            NamesField.of(choices::tags, "always"))
        .column(
            "Never with",
            150,
            IkRule::unless,
            IkRule::withUnless,
            NamesField.of(choices::tags, "none"))
        .adds(() -> IkRule.DEFAULT.withGoal(freeGoals().findFirst().orElse(IkGoal.Feet)))
        .hint("IK plants the feet on uneven ground, puts a hand on a target, and turns the head.");
  }

  @Override
  protected List<IkRule> items() {
    return policy.value().ik();
  }

  @Override
  protected void setItems(String name, List<IkRule> rules) {
    if (rules.size() > items().size() && freeGoals().findAny().isEmpty()) {
      workbench.notices().info("Each goal has its rule already.");
    } else {
      policy.edit(name, old -> old.withIk(rules));
    }
  }

  @Override
  protected void showDetails(Optional<IkRule> shown) {
    List.of(limbs, aim, point, lock, steps).forEach(Form::refresh);
    steps.setDisable(!policy.value().footLock());
    IkGoal goal = selected().goal();
    boolean aims = shown.isPresent() && goal != IkGoal.Feet;
    Controls.show(limbs, shown.isPresent());
    Controls.show(aim, aims);
    Controls.show(point, aims && !selected().target().isEmpty());
    step.setDisable(goal != IkGoal.Feet);
    angle.setDisable(goal != IkGoal.Feet && goal != IkGoal.LookAt);
    outcome.setText(shown.map(this::describe).orElse(""));
    workbench.rigView().ikGoal().set(shown.map(IkRule::goal).orElse(null));
  }

  private String describe(IkRule rule) {
    List<String> joints = CompiledIk.jointsOf(rule, new Choices(workbench).model().skeleton());
    if (joints.isEmpty()) {
      return "This model lacks the limbs, so the rule does nothing here.";
    }
    return "Moves "
        + String.join(", ", joints)
        + ". "
        + (rule.goal() == IkGoal.Feet
            ? "On a level floor nothing changes."
            : "A game aims it with setIkTarget, and a trace with the values "
                + rule.goal()
                + ".x, .y and .z.");
  }

  private static IkRule withGoal(IkRule rule, IkGoal goal) {
    IkRule changed = rule.withGoal(goal).withJoints(List.of());
    return goal == IkGoal.Feet ? changed.withSocket(null).withTarget(List.of()) : changed;
  }

  private Stream<IkGoal> freeGoals() {
    return Stream.of(IkGoal.values())
        .filter(goal -> items().stream().noneMatch(rule -> rule.goal() == goal));
  }
}
