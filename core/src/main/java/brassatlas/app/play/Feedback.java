package brassatlas.app.play;

import brassatlas.app.Chime;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.Sitting;
import brassatlas.game.Board;
import brassatlas.game.Clashes;
import brassatlas.puzzle.Line;
import brassatlas.text.MoveWords;
import java.util.List;

/** What the player sees, feels and hears when the board changes. */
record Feedback(Services services, Sitting sitting, Scene scene) {
    private static final int GLINT_MILLIS = 1000;
    private static final int LINE_BUZZ_MILLIS = 25;
    private static final int MOVE_BUZZ_MILLIS = 8;

    void give(Board before) {
        Board after = sitting.board();
        List<Line> completed = Clashes.linesCompleted(before.digits(), after.digits());
        scene.glint(completed);
        if (!completed.isEmpty()) {
            services.host().later(GLINT_MILLIS, () -> scene.endGlint(completed));
        }
        if (services.settings().isOn(Settings.Switch.HAPTICS)) {
            services.host().vibrate(completed.isEmpty() ? MOVE_BUZZ_MILLIS : LINE_BUZZ_MILLIS);
        }
        if (services.settings().isOn(Settings.Switch.SOUND)) {
            Chime move = before.digits().equals(after.digits()) ? Chime.NOTE : Chime.ENTRY;
            services.host()
                    .sound(sitting.attempt().isSolved() ? Chime.SOLVED : completed.isEmpty() ? move : Chime.LINE);
        }
        services.host().announce(MoveWords.change(before, after) + MoveWords.outcome(after, sitting.attempt()));
    }
}
