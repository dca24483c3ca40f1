package dev.segue.runtime.procedural;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

/** The rules by which each delta combines, and by which its applier uses a weight. */
class DeltasTest {
  private static final Vector4f BASE = new Vector4f(0.5f, 0.5f, 1, 1);
  private static final Vector4f RED = new Vector4f(1, 0, 0, 1);
  private static final Vector4f GREEN = new Vector4f(0, 1, 0, 1);

  private final Vector4f shown = new Vector4f();

  @Test
  void positionsAreAddedToTheBaseAndToEachOther() {
    PoseDelta first = new PoseDelta();
    PoseDelta later = new PoseDelta();
    first.addPosition(3, new Vector3f(1, 0, 0));
    later.addPosition(3, new Vector3f(2, 1, 0));
    first.combine(later);
    Vector3f position = new Vector3f(10, 20, 30);
    first.apply(0, position, new Quaternionf().rotationY(1));
    assertEquals(new Vector3f(13, 21, 30), position);
  }

  @Test
  void rotationIsBaseTimesOffsetsInTheOrderOfWriting() {
    PoseDelta first = new PoseDelta();
    PoseDelta later = new PoseDelta();
    first.addRotation(7, new Quaternionf().rotationY(0.7f));
    later.addRotation(2, new Quaternionf());
    later.addRotation(7, new Quaternionf().rotationZ(1.1f));
    first.combine(later);
    Quaternionf rotation = new Quaternionf().rotationX(0.5f);
    first.apply(0, new Vector3f(), rotation);
    assertTrue(rotation.equals(new Quaternionf().rotationXYZ(0.5f, 0.7f, 1.1f), 1e-6f));
    assertEquals(List.of(2, 7, 2), List.of(first.size(), first.joint(0), first.joint(1)));
  }

  @Test
  void clearedPoseDeltaStartsAfresh() {
    PoseDelta delta = new PoseDelta();
    delta.addPosition(1, new Vector3f(1));
    delta.clear();
    delta.addRotation(1, new Quaternionf());
    Vector3f position = new Vector3f();
    delta.apply(0, position, new Quaternionf());
    assertEquals(new Vector3f(), position);
  }

  @Test
  void lastMaterialWriteWinsWhateverItsWeight() {
    MaterialDelta first = new MaterialDelta();
    MaterialDelta later = new MaterialDelta();
    first.setColor("Skin", RED, 1);
    first.setColor("Steel", RED, 1);
    later.setColor("skin", RED, 0.9f);
    later.setColor(" SKIN", GREEN, 0.25f);
    first.combine(later);
    assertEquals(GREEN, first.get("Skin").color());
    assertEquals(0.25f, first.get("Skin").weight());
    assertEquals(RED, first.get("Steel").color());
  }

  @Test
  void materialApplierBlendsByWeightAndRestoresTheBase() {
    MaterialApplier applier = new MaterialApplier();
    applier.register("Skin", BASE, shown::set);
    MaterialDelta delta = new MaterialDelta();
    float[] weights = {0, 0.25f, 1, 7, Float.NaN};
    List<Vector4f> expected = List.of(BASE, new Vector4f(0.625f, 0.375f, 0.75f, 1), RED, RED, BASE);
    for (int i = 0; i < weights.length; i++) {
      delta.setColor("Skin", RED, weights[i]);
      applier.apply(delta);
      assertEquals(expected.get(i), shown);
    }
    delta.setColor("Skin", RED, 1);
    applier.apply(delta);
    delta.clear();
    applier.apply(delta);
    assertEquals(BASE, shown);
  }

  @Test
  void lastActivationWriteWins() {
    ActivationDelta first = new ActivationDelta();
    ActivationDelta later = new ActivationDelta();
    first.setActive("Sword", true);
    first.setActive("Shield", false);
    first.setActive("Helmet", true);
    later.setActive("Sword", false);
    later.setActive("Shield", true);
    first.combine(later);
    assertFalse(first.isActive("Sword", true));
    assertTrue(first.isActive("Shield", false));
    assertTrue(first.isActive("Helmet", false));
  }

  @Test
  void activationApplierReturnsToTheBase() {
    List<Boolean> calls = new ArrayList<>();
    ActivationApplier applier = new ActivationApplier();
    applier.register("Sword", true, calls::add);
    ActivationDelta delta = new ActivationDelta();
    delta.setActive("Sword", false);
    applier.apply(delta);
    delta.clear();
    applier.apply(delta);
    assertEquals(List.of(false, true), calls);
  }

  @Test
  void transformFacetsAreIndependentAndTheLastWriteOfEachWins() {
    TransformDelta first = new TransformDelta();
    first.setScale("Heart", 2, 1);
    assertNull(first.rotation("Heart"));
    assertNull(first.position("Heart"));
    first.setRotation("Heart", 30, 1);
    first.setPosition("Heart", new Vector3f(1, 2, 0), 1);
    TransformDelta later = new TransformDelta();
    later.setScale("Heart", 3, 0.5f);
    first.combine(later);
    assertEquals("3.0 30.0 1.0", applied(first, true));
    later.clear();
    later.setRotation("Heart", 5, 1);
    later.setPosition("Heart", new Vector3f(4, 0, 0), 1);
    first.combine(later);
    assertEquals("3.0 5.0 4.0", applied(first, true));
  }

  @Test
  void transformApplierIgnoresWeightsAndMovesOnlyWhatAllowsIt() {
    TransformDelta delta = new TransformDelta();
    assertEquals("1.0 0.0 0.0", applied(delta, true));
    delta.setScale("Heart", 2, 0.25f);
    delta.setRotation("Heart", 30, 0);
    delta.setPosition("Heart", new Vector3f(8, 0, 0), 0.5f);
    assertEquals("2.0 30.0 8.0", applied(delta, true));
    assertEquals("2.0 30.0 0.0", applied(delta, false));
  }

  @Test
  void lastTintWinsAndTheApplierBlendsToBaseTimesTint() {
    UiColorDelta first = new UiColorDelta();
    UiColorDelta later = new UiColorDelta();
    first.setTint("Heart", GREEN, 1);
    later.setTint("Heart", new Vector4f(1, 0.5f, 0, 0.5f), 0.5f);
    first.combine(later);
    UiColorApplier applier = new UiColorApplier();
    applier.register("Heart", BASE, shown::set);
    applier.apply(first);
    applier.apply(first);
    assertEquals(new Vector4f(0.5f, 0.375f, 0.5f, 0.75f), shown);
    first.clear();
    applier.apply(first);
    assertEquals(BASE, shown);
  }

  private static String applied(TransformDelta delta, boolean allowPosition) {
    StringBuilder seen = new StringBuilder();
    TransformApplier applier = new TransformApplier();
    applier.register(
        "Heart",
        allowPosition,
        (scale, degrees, offset) -> seen.append(scale + " " + degrees + " " + offset.x()));
    applier.apply(delta);
    return seen.toString();
  }
}
