package dev.segue.runtime.replay;

import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.FrameInput;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.state.ControllerEvents;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rig at any frame of a timeline. Seeking restores the nearest checkpoint and steps on, so it
 * gives what playing gives.
 */
public final class Playback {
  private final Timeline timeline;
  private final RigInstance rig;
  private final FrameFeed feed;

  /** Stands at frame 0. The timeline must have been run with this archetype's controller. */
  public Playback(CompiledArchetype archetype, Timeline timeline) {
    this.timeline = timeline;
    rig = new RigInstance(archetype, true);
    feed =
        new FrameFeed(
            timeline.trace().header(),
            FrameFeed.Rows.of(timeline.trace().rows()),
            new TraceBinder(archetype.schema()));
    seek(0);
  }

  public Timeline timeline() {
    return timeline;
  }

  /** The rig after this frame: its events, decisions and pose. Not to be stepped. */
  public RigInstance rig() {
    return rig;
  }

  public int frame() {
    return Math.max(0, feed.frame());
  }

  public FrameInput input() {
    return feed.input();
  }

  /** Goes to a frame, or to the nearer end if there is no such frame. */
  public void seek(int wanted) {
    if (timeline.frameCount() == 0) {
      return;
    }
    int frame = Math.max(0, Math.min(wanted, timeline.frameCount() - 1));
    Timeline.Checkpoint checkpoint = timeline.checkpointBefore(frame);
    if (feed.frame() > frame || feed.frame() < checkpoint.position().frame()) {
      feed.moveTo(checkpoint.position());
      rig.machine().copyFrom(checkpoint.machine());
    }
    while (feed.frame() < frame && feed.next()) {
      rig.step(feed.step(), feed.input());
    }
  }

  /** This frame's events, Updates included. */
  public List<ReplayEvent> events() {
    ControllerEvents events = rig.machine().events();
    return IntStream.range(0, events.size())
        .mapToObj(i -> ReplayEvent.of(frame(), feed.time(), events.get(i)))
        .toList();
  }
}
