package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EventType;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.testing.HoldProject;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameAllocationTest {
  private static final int FRAMES = 100_000;
  private static final String[] TAGS = {"Stand", "Crouch", "Idle", "Walk", "Run", "Hit", "Stagger"};

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private final Random random = new Random(1);
  private final Vector3f position = new Vector3f();
  private int enters;
  private float farthest;

  @Test
  void changingAndPosingAllocateNothing(@TempDir Path folder) throws IOException {
    Archetype archetype = Archetype.load(HoldProject.write(folder, "\"minHold\": 0.3"));
    EntityRigController controller = new EntityRigController(archetype, this::changeTags, true);
    int lastJoint = archetype.jointNames().size() - 1;

    // The JVM itself allocates while it links classes and swaps compiled code, so the first
    // runs do not count. What a frame allocated would show in every run.
    long allocated = Long.MAX_VALUE;
    for (int run = 0; run < 5 && allocated > 0; run++) {
      enters = 0;
      long before = threads.getCurrentThreadAllocatedBytes();
      play(controller, lastJoint);
      allocated = threads.getCurrentThreadAllocatedBytes() - before;
    }

    assertThat(allocated).isZero();
    assertThat(enters).isGreaterThan(2_000);
    assertThat(farthest).isPositive();
  }

  private void play(EntityRigController controller, int joint) {
    for (int frame = 0; frame < FRAMES; frame++) {
      controller.update(0.005 + 0.02 * random.nextDouble());
      ControllerEvents events = controller.events();
      for (int i = 0; i < events.size(); i++) {
        enters += events.get(i).eventType() == EventType.StateEnter ? 1 : 0;
      }
      farthest = Math.max(farthest, controller.pose().modelPosition(joint, position).length());
    }
  }

  private void changeTags(StateTagSet tags) {
    if (random.nextInt(8) == 0) {
      tags.set(TAGS[random.nextInt(TAGS.length)]);
    } else if (random.nextInt(8) == 0) {
      tags.clear("Reaction");
    }
  }
}
