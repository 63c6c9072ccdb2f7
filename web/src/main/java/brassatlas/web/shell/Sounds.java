package brassatlas.web.shell;

import brassatlas.app.Chime;
import java.util.List;
import org.teavm.jso.JSBody;

/** Makes a small bell's sound from an oscillator, so that there is nothing to download. */
final class Sounds {
    private static final int MILLIS_APART = 90;

    private Sounds() {}

    static void play(Chime chime) {
        List<Integer> hertz = switch (chime) {
            case NOTE -> List.of(1175);
            case ENTRY -> List.of(587);
            case LINE -> List.of(587, 880);
            case SOLVED -> List.of(587, 740, 880, 1175);
        };
        for (int i = 0; i < hertz.size(); i++) {
            strike(hertz.get(i), i * MILLIS_APART, hertz.size() * 160);
        }
    }

    @JSBody(
            params = {"hertz", "delay", "millis"},
            script = """
            if (!window.AudioContext) return;
            var audio = window.bell || (window.bell = new AudioContext());
            var tone = audio.createOscillator(), volume = audio.createGain(), at = audio.currentTime + delay / 1000;
            audio.resume();
            tone.frequency.value = hertz;
            volume.gain.setValueAtTime(0, at);
            volume.gain.linearRampToValueAtTime(0.05, at + 0.004);
            volume.gain.exponentialRampToValueAtTime(0.0001, at + millis / 1000);
            tone.connect(volume).connect(audio.destination);
            tone.start(at);
            tone.stop(at + millis / 1000);""")
    private static native void strike(int hertz, int delay, int millis);
}
