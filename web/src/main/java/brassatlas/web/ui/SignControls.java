package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;

import brassatlas.puzzle.Signs;
import brassatlas.text.SettingsWords;
import brassatlas.web.dom.Node;
import java.util.function.Consumer;

/** The choice of signs, for the settings and for worksheets. */
public final class SignControls {
    private SignControls() {}

    public static Node of(Signs signs, Consumer<Signs> choose) {
        return div(
                "sign-choices",
                Controls.setting(
                        translated(SettingsWords.TIMES_SIGN),
                        Signs.TIMES,
                        signs.times(),
                        SignControls::shown,
                        sign -> choose.accept(signs.withTimes(sign))),
                Controls.setting(
                        translated(SettingsWords.DIVIDE_SIGN),
                        Signs.DIVIDE,
                        signs.divide(),
                        SignControls::shown,
                        sign -> choose.accept(signs.withDivide(sign))));
    }

    private static String shown(char sign) {
        return "6 " + sign + " 2";
    }
}
