package dev.segue.runtime.feature.ik;

import dev.segue.model.IkGoal;
import dev.segue.model.IkRule;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.problem.Finding;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.feature.visual.AnyTag;
import dev.segue.runtime.feature.visual.CompiledVisual;
import dev.segue.runtime.feature.visual.Socket;
import dev.segue.runtime.pose.Pool;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.state.StateTagSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The constraints that a rig policy generates for one skeleton. Immutable. */
public final class CompiledIk {
  /**
   * One rule.
   *
   * @param constraint null for the feet
   * @param fixedTarget in model space
   * @param reads the only joints whose places it needs, parents first; null if it may need any
   */
  record Rule(
      IkRule definition,
      AnyTag when,
      AnyTag unless,
      @Nullable TargetConstraint constraint,
      @Nullable Socket socket,
      @Nullable Vector3fc fixedTarget,
      int @Nullable [] reads) {
    boolean isWanted(StateTagSet tags) {
      return (definition.when().isEmpty() || when.isIn(tags)) && !unless.isIn(tags);
    }
  }

  private final List<Rule> rules = new ArrayList<>();
  private final @Nullable FeetConstraint feet;
  private final double scale;
  private final Pool<IkScratch> scratch;

  /**
   * Leaves out each rule whose limbs the skeleton lacks, so that unlike rigs can share a policy.
   */
  public CompiledIk(ArchetypeAssets assets, Skeleton skeleton, CompiledVisual visual) {
    scale = visual.scale();
    FeetConstraint found = null;
    // Feet go first, because they move the hips and with them all else.
    for (IkRule rule :
        rulesOf(assets).stream().sorted(Comparator.comparing(IkRule::goal)).toList()) {
      IkJoints joints = new IkJoints(skeleton);
      if (joints.fits(rule)) {
        GraphNames names = new GraphNames(assets.graph().value());
        rules.add(
            new Rule(
                rule,
                new AnyTag(rule.when(), names),
                new AnyTag(rule.unless(), names),
                joints.constraint(rule).orElse(null),
                visual.socket(rule.socket()).orElse(null),
                rule.target().isEmpty() ? null : Socket.vector(rule.target()).div((float) scale),
                joints
                    .constraint(rule)
                    .filter(
                        made ->
                            made instanceof LookAtConstraint
                                && visual.socket(rule.socket()).isEmpty())
                    .map(look -> skeleton.withAncestors(look.end()))
                    .orElse(null)));
        if (rule.goal() == IkGoal.Feet) {
          found = new FeetConstraint(joints.feet(rule), joints.rest(), rule, scale);
        }
      }
    }
    feet = found;
    int footCount = found == null ? 0 : found.footCount();
    scratch = new Pool<>(() -> new IkScratch(skeleton, footCount));
  }

  /** Locked feet must meet the ground on ramps and steps too, so they imply a rule for the feet. */
  private static List<IkRule> rulesOf(ArchetypeAssets assets) {
    RigPolicyDefinition policy = assets.rigPolicy().value();
    boolean implied =
        policy.footLock()
            && assets.visual().value().capsule() != null
            && policy.ik().stream().noneMatch(rule -> rule.goal() == IkGoal.Feet);
    return implied
        ? Stream.concat(policy.ik().stream(), Stream.of(IkRule.builder().goal(IkGoal.Feet).build()))
            .toList()
        : policy.ik();
  }

  /** Warns of each rule that the skeleton cannot serve. */
  public static void check(
      Asset<RigPolicyDefinition> policy, Skeleton skeleton, List<Finding> findings) {
    List<IkRule> rules = policy.value().ik();
    for (int i = 0; i < rules.size() && skeleton.jointCount() > 0; i++) {
      if (!new IkJoints(skeleton).fits(rules.get(i))) {
        findings.add(
            policy.warning(
                "/ik/" + i,
                "The IK for "
                    + rules.get(i).goal()
                    + " has no effect: its limbs were not found in this model.",
                "Name the feet, the hand or the head in \"joints\". A foot or a hand must hang from two bones."));
      }
    }
  }

  public boolean isEmpty() {
    return rules.isEmpty();
  }

  /** The names of the feet, the hand or the head that a rule moves; none if it does not fit. */
  public static List<String> jointsOf(IkRule rule, Skeleton skeleton) {
    IkJoints joints = new IkJoints(skeleton);
    Stream<Integer> ends =
        rule.goal() == IkGoal.Feet
            ? joints.feet(rule).stream().map(Foot::ankle)
            : joints.constraint(rule).stream().map(TargetConstraint::end);
    return ends.map(skeleton::name).toList();
  }

  List<Rule> rules() {
    return rules;
  }

  @Nullable FeetConstraint feet() {
    return feet;
  }

  double scale() {
    return scale;
  }

  Pool<IkScratch> scratch() {
    return scratch;
  }
}
