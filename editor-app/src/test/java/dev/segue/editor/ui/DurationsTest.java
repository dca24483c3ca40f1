package dev.segue.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0.25|0.25",
        "0,25|0.25",
        ".25|0.25",
        "250ms|0.25",
        "250 MS|0.25",
        "15f|0.25",
        "15 frames|0.25",
        "0,25 s|0.25",
        "1f|0.017",
        "0|0"
      })
  void readsWhatDesignersType(String text, double seconds) {
    assertThat(Durations.parse(text, 60)).isEqualTo(seconds);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "soon", "-1", "NaN", "1.2.3", "1,000.5", "86401", "3 m"})
  void refusesTheRestWithARemedy(String text) {
    assertThatThrownBy(() -> Durations.parse(text, 60))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("Type a");
  }

  @ParameterizedTest
  @CsvSource({"0.40 s · 30 f, 0.4", "0.50 s · 15 f, 0.25", "0.50 s ·, 0.5"})
  void eitherHalfOfTheShownTextCanBeEdited(String text, double seconds) {
    assertThat(Durations.parse(DurationField.editedHalf(text, 0.5), 60)).isEqualTo(seconds);
  }

  @Test
  void showsSecondsAndFrames() {
    assertThat(Durations.format(0.5, 60)).isEqualTo("0.50 s · 30 f");
    assertThat(Durations.format(0.017, 60)).isEqualTo("0.017 s · 1 f");
    assertThat(Durations.format(0.025, 60)).isEqualTo("0.025 s · 1.5 f");
  }

  @ParameterizedTest
  @ValueSource(doubles = {24, 30, 59.94, 60, 144, 1000})
  void snappedTimeIsWithinTheControllersToleranceOfItsFrame(double rate) {
    for (int frame = 0; frame < 500; frame++) {
      assertThat(Durations.snap((frame + 0.3) / rate, rate))
          .isCloseTo(frame / rate, within(0.0004));
    }
  }
}
