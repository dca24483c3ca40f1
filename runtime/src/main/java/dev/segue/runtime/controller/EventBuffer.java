package dev.segue.runtime.controller;

import dev.segue.model.ClipSettings;
import dev.segue.runtime.snapshot.Carried;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.AnimatorControllerEvent;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EventType;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The opt-in store of one frame's events, sized once for the most that a frame can have. */
public final class EventBuffer implements ControllerEvents, Carried {
  /** Each copy can exit or update, and one more can enter. */
  private static final int MOST_IN_A_LAYER = StateMixer.MAX_COPIES + 1;

  private static final List<EventType> TYPES = List.of(EventType.values());
  private static final Slot[] OFF = {};
  private static final Motion NO_MOTION = Motion.of(ClipSpec.of(-1, "", 0, ClipSettings.DEFAULT));

  private static final class Slot implements AnimatorControllerEvent {
    private EventType eventType = EventType.StateUpdate;
    private int layerId;
    private int stateId;
    private transient Motion motion = NO_MOTION;

    /** Carried up to the number of clips. */
    private final transient double[] shares;

    private double timeInState;
    private double weight;
    private transient long enterOrder;

    private Slot(int mostClips) {
      shares = new double[mostClips];
    }

    @Override
    public EventType eventType() {
      return eventType;
    }

    @Override
    public int layerId() {
      return layerId;
    }

    @Override
    public int stateId() {
      return stateId;
    }

    @Override
    public String state() {
      return motion.name();
    }

    @Override
    public int clipCount() {
      return motion.isDeclared() ? motion.clipNames().size() : 0;
    }

    @Override
    public String clip(int index) {
      return motion.clipNames().get(Objects.checkIndex(index, clipCount()));
    }

    @Override
    public double share(int index) {
      return shares[Objects.checkIndex(index, clipCount())];
    }

    @Override
    public double timeInState() {
      return timeInState;
    }

    @Override
    public double weight() {
      return weight;
    }

    @Override
    public String toString() {
      return eventType + " " + state() + " on layer " + layerId;
    }

    private void carry(Carrier carrier, List<CompiledLayer> layers) {
      eventType = carrier.carry("eventType", eventType, TYPES);
      layerId = carrier.carry("layerId", layerId);
      stateId = carrier.carry("stateId", stateId);
      motion = layers.get(layerId).states().get(stateId);
      for (int i = 0; i < clipCount(); i++) {
        shares[i] = carrier.carry("share", shares[i]);
      }
      timeInState = carrier.carry("timeInState", timeInState);
      weight = carrier.carry("weight", weight);
    }
  }

  private final CompiledController compiled;
  private Slot[] slots = OFF;
  private int size;
  transient boolean withUpdates = true;

  EventBuffer(CompiledController compiled) {
    this.compiled = compiled;
  }

  void switchOn() {
    if (!isOn()) {
      slots = new Slot[compiled.layers().size() * MOST_IN_A_LAYER];
      int mostClips = compiled.states().mapToInt(state -> state.clipNames().size()).max().orElse(0);
      Arrays.setAll(slots, i -> new Slot(mostClips));
    }
  }

  boolean isOn() {
    return slots != OFF;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public AnimatorControllerEvent get(int index) {
    return slots[Objects.checkIndex(index, size)];
  }

  void clear() {
    size = 0;
  }

  void add(EventType type, int layerId, StateCopy copy) {
    Slot slot = slots[size];
    slot.eventType = type;
    slot.layerId = layerId;
    slot.stateId = copy.stateId;
    slot.motion = copy.motion;
    if (copy.motion.isDeclared()) {
      Arrays.fill(slot.shares, 0);
      for (int part = 0; part < copy.motion.parts().size(); part++) {
        slot.shares[copy.motion.clipOf(part)] += copy.share(part);
      }
    }
    slot.timeInState = copy.timeInState();
    slot.weight = type == EventType.StateExit ? 0 : copy.weight;
    slot.enterOrder = copy.enterOrder;
    // Events happen at several steps of a frame, but go by layer, and exits in the order of
    // entering.
    int place = size++;
    while (place > 0
        && (slots[place - 1].layerId > layerId
            || (type == EventType.StateExit
                && slots[place - 1].layerId == layerId
                && slots[place - 1].enterOrder > slot.enterOrder))) {
      slots[place] = slots[place - 1];
      slots[--place] = slot;
    }
  }

  @Override
  public void carry(Carrier carrier) {
    size = carrier.carry("size", size);
    for (int i = 0; i < size; i++) {
      slots[i].carry(carrier, compiled.layers());
    }
  }
}
