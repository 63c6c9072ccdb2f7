package brassatlas.charts.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

/** Every browser test runs the real pieces. This shows where things go, on a script in TeaVM's form. */
class PiecesTest {
    static final String SCRIPT = """
            "use strict";
            (function(module){module(self);}(function(B){let Pool,Make=s=>{Pool=s;},E=index=>Pool[index],Table=d=>{};
            function Hm(){}
            function Pl(){}
            function Ex(){}
            function Sky(){}
            let Main=()=>[new Hm,new Pl,E(3)],Home=()=>[new Sky,Both(),E(0)],Play=()=>[new Ex,Both(),Deck()],Both=()=>1- -1,
            Deck=()=>/[/"},]/.test(E(1)),Extra=()=>[Deck(),E(2)],Star=()=>"star",Unused=()=>E(4);
            Table([Hm,0,0,[],1,0,0,0,Sky,"Sky",2,0,[],1,0,0,["draw",Star]]);
            Make(["home","play","extra","first","unused"]);
            (()=>{let c;c=Hm.prototype;c.homePiece=Wrap(Home);c=Pl.prototype;c.playPiece=Wrap(Play);
            c=Ex.prototype;c.extrasPiece=Wrap(Extra);})();
            B.main=Main;}));
            """;

    @Test
    void eachPieceHoldsWhatOnlyItReaches() {
        Map<String, String> pieces = Pieces.of(SCRIPT);

        assertThat(pieces.get("page"))
                .contains("Both=()=>1- -1", "Wrap((...a)=>Home(...a))", "new Pl,E(0)", "Make([\"first\"])")
                .doesNotContain("Sky", "Deck");
        assertThat(pieces.get("home")).contains("Sky=function()", "Table([Sky,", "Star=", "Both(),E(1)", "all[1+i]");
        assertThat(pieces.get("play")).contains("Deck=()=>/[/\"},]/.test(E(2))", "Ex.prototype.extrasPiece");
        assertThat(pieces.get("extras")).contains("Extra=", "\"extra\"").doesNotContain("Deck=");
        assertThat(String.join("", pieces.values())).doesNotContain("nused");
    }

    @Test
    void anotherFormStopsTheBuild() {
        assertThatThrownBy(() -> Pieces.of(SCRIPT.replace("index", "i"))).hasMessageContaining("not in the form");
    }
}
