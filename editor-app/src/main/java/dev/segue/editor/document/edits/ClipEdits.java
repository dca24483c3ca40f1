package dev.segue.editor.document.edits;

import dev.segue.model.AnimSet;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.function.UnaryOperator;

/** Edits to how single clips play. */
public final class ClipEdits {
  private ClipEdits() {}

  /** What the profile itself says about a clip; every field is null where it says nothing. */
  public static ClipSettings settings(AnimationProfileDefinition profile, String clip) {
    int index = indexOf(profile, clip);
    return index < 0 ? ClipSettings.DEFAULT.withName(clip) : profile.clips().get(index);
  }

  /** Changes a clip's settings. The profile lists a clip only while it has something to say. */
  public static AnimationProfileDefinition update(
      AnimationProfileDefinition profile, String clip, UnaryOperator<ClipSettings> change) {
    ClipSettings changed = change.apply(settings(profile, clip));
    check(changed);
    int index = indexOf(profile, clip);
    if (changed.withName("").equals(ClipSettings.DEFAULT)) {
      return profile.withClips(Lists.without(profile.clips(), List.of(index)));
    }
    return profile.withClips(
        index < 0
            ? Lists.appended(profile.clips(), changed)
            : Lists.updated(profile.clips(), index, old -> changed));
  }

  /** An animset lists its clips' settings just as a profile does. */
  public static AnimSet update(AnimSet set, String clip, UnaryOperator<ClipSettings> change) {
    return set.withClips(
        update(AnimationProfileDefinition.DEFAULT.withClips(set.clips()), clip, change).clips());
  }

  private static void check(ClipSettings settings) {
    Double speed = settings.speed();
    if (speed != null && !Double.isFinite(speed)) {
      throw new RefusedEditException("A speed must be a finite number.");
    }
    Double fade = settings.fadeDuration();
    if (fade != null) {
      PolicyEdits.with(TransitionPolicy.DEFAULT, PolicyField.CROSSFADE, fade);
    }
  }

  private static int indexOf(AnimationProfileDefinition profile, String clip) {
    return Names.indexOf(profile.clips().stream().map(ClipSettings::name).toList(), clip);
  }
}
