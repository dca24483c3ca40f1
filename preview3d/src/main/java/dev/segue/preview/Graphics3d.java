package dev.segue.preview;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;

/** Whether JavaFX can draw in 3D here. */
public final class Graphics3d {
  private Graphics3d() {}

  /**
   * Call before JavaFX starts. It leaves 3D off on any driver that is not on its list, and Mesa's
   * software driver, which serves virtual machines and remote desktops, is not.
   */
  public static void enable() {
    if (System.getProperty("prism.forceGPU") == null) {
      System.setProperty("prism.forceGPU", "true");
    }
  }

  public static boolean isAvailable() {
    return Platform.isSupported(ConditionalFeature.SCENE3D);
  }

  /** Why there is no 3D, and what brings it, for the user. */
  static String reasonForNone() {
    if (System.getProperty("prism.order", "").startsWith("sw")) {
      return "Showing the skeleton in 2D, because prism.order=sw turns 3D off.";
    }
    return "Showing the skeleton in 2D, because no 3D driver was found. "
        + (System.getProperty("os.name", "").startsWith("Linux")
            ? "Install OpenGL (libgl1, libglx-mesa0 and libgl1-mesa-dri on Debian)."
            : "Update the graphics driver.");
  }
}
