package dev.segue.editor.preview.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.tools.replay.Timeline;
import dev.segue.tools.sample.SampleProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ValueStrokeTest {
  @TempDir Path folder;

  @Test
  void aValueInATablesColumnCanBeDrawnOverAndCleared() throws IOException {
    CompiledController controller =
        ArchetypeCompiler.compile(SampleProject.write(folder)).orThrow().controller();
    Path file =
        Files.writeString(
            folder.resolve("run.csv"), "time,Locomotion,speed\n0,Idle,1\n1,Move,2\n2,Move,3\n");
    Timeline table = Timeline.of(controller, TraceReader.read(file, warning -> {}), file);

    Trace drawn = ValueStroke.over(table, "speed", 0, 90, new TreeMap<>(Map.of(0, 0.5)));
    assertThat(ValueCurve.stepsOf(Timeline.of(controller, drawn, file)).get("speed"))
        .containsExactly(new ValueCurve.Step(0, 0.5), new ValueCurve.Step(120, 3));

    Trace cleared = ValueStroke.over(table, "speed", 0, Integer.MAX_VALUE, new TreeMap<>());
    assertThat(ValueCurve.stepsOf(Timeline.of(controller, cleared, file))).isEmpty();
    assertThat(cleared.rows().get(0).set()).containsExactly(Map.entry("Locomotion", "Idle"));
  }
}
