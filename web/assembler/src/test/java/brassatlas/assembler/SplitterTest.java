package brassatlas.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Every browser test runs the real pieces. This shows where things go, on a script in TeaVM's form. */
class SplitterTest {
    static final String SCRIPT = """
            "use strict";
            (function(module){module(self);}(function(B){let Pool,Make=s=>{Pool=s;},Text=index=>Pool[index],Table=d=>{};
            function Hm(){}
            function Pl(){}
            function Ex(){}
            function Skies(){}
            let Main=()=>[new Hm,new Pl,Text(3)],Home=()=>[new Skies,Both(),Text(0)],Play=()=>[new Ex,Both(),Deck()],Both=()=>1- -1,
            Deck=()=>/[/"},]/.test(Text(1)).draw(),Extra=a=>[Deck(),a.save(),Text(2)],Star=()=>"star",Disk=()=>"disk",
            Unused=()=>Text(4);
            Table([Hm,0,0,[],1,0,0,0,Pl,0,0,[],1,0,0,["save",Wrap(Disk),"lost",Wrap(Unused)],Ex,0,0,[],1,0,0,0,
            Skies,"Skies",2,0,[],1,0,0,["draw",Wrap(Star)]]);
            Make(["home","play","extra","first","unused"]);
            (()=>{let c;c=Hm.prototype;c.homePiece=Wrap(Home);c=Pl.prototype;c.playPiece=Wrap(Play);
            c=Ex.prototype;c.extrasPiece=Wrap(Extra);})();
            B.main=Main;}));
            """;

    @Test
    void eachPieceHoldsWhatOnlyItReaches() {
        Map<String, String> pieces = Splitter.of(SCRIPT);

        assertThat(pieces.get("page"))
                .contains("Both=()=>1- -1", "Text(\"first\")")
                .doesNotContain("star", "Deck");
        assertThat(pieces.get("home")).contains("[function(){},0,0,[]", ".prototype.homePiece=", "Text(\"home\")");
        assertThat(pieces.get("play")).contains("Deck=()=>/[/\"},]/.test(Text(\"play\"))");
        assertThat(pieces.get("extras"))
                .contains(".prototype.extrasPiece=", "\"extra\"")
                .doesNotContain("Deck=");
        assertThat(String.join("", pieces.values())).doesNotContain("nused");
    }

    @Test
    void aMethodComesWithTheFirstPieceThatMayCallIt() {
        Map<String, String> pieces = Splitter.of(SCRIPT);

        assertThat(pieces.get("page")).doesNotContain("disk");
        assertThat(pieces.get("extras")).contains(".prototype.save=Wrap(()=>\"disk\");");
    }

    @Test
    void aMethodOfHomesThatOnlyPlayCallsDoesNotWaitForTheExtras() {
        assertThat(Splitter.of(SCRIPT).get("home")).contains("[\"draw\",Wrap(()=>\"star\")]");
    }

    @Test
    void whatHomeAndTheRequestsShareIsInBothButRunsOnce() {
        String code =
                "let Dated=()=>\"daily\",Ask=()=>Dated();(()=>{let c;c=Pl.prototype;c.requestsPiece=Wrap(Ask);})();";
        Map<String, String> pieces =
                Splitter.of(SCRIPT.replace("Text(0)]", "Dated()]").replace("B.main", code + "B.main"));

        assertThat(pieces.get("page") + pieces.get("play")).doesNotContain("daily");
        assertThat(List.of(pieces.get("home"), pieces.get("requests")))
                .allSatisfy(piece -> assertThat(piece).containsPattern("^if\\(!self.brassAtlasCommon\\).*daily"));
    }

    @Test
    void aCallOfAnArrowFunctionIsNotHoistedLikeOne() {
        assertThat(pageWith("let Early=Use();let Late=(f=>(a,b)=>f)(Early);Use(Late,Late);"))
                .contains("Early=Use(),Late=(");
    }

    @Test
    void checksOfNullAndCastsGoAndWhatTheyHeldKeepsItsMeaning() {
        String checks = "let D=val=>{if(val===null){}},G=(obj,cls)=>{if(obj!==null&&x){}};";
        String code = "{b=D(b);c=G(f(D(a.x),1),Arr(T)).y;d=D(p?q:r).z;e=a.D(c);if(k)b=D(b);}";

        assertThat(Checks.without(Tokens.of(checks + code)).text())
                .endsWith("{c=f(a.x,1).y;d=(p?q:r).z;e=a.D(c);if(k)b=b;}");
    }

    @Test
    void anIndexIsTestedInPlaceUnlessWorkingItOutTwiceCouldChangeSomething() {
        String check = "let E=(index,array)=>{if(index<0||index>=array.length){}};";
        String code = "a[E(i,a)]=b[E(i+1|0,b)]+a[E(next(r),a)]+a[E(b[E(0,b)],a)]+x.E(i,a);";

        assertThat(Checks.withIndexesTestedInPlace(Tokens.of(check + code)).text())
                .endsWith("a[(i>>>0<a.length?i:E(0,[]))]=b[((i+1|0)>>>0<b.length?i+1|0:E(0,[]))]+a[E(next(r),a)]"
                        + "+a[E(b[(0>>>0<b.length?0:E(0,[]))],a)]+x.E(i,a);");
    }

    @Test
    void aFieldNeverTakesTheNameOfOneThatItsClassInherits() {
        String classes = "function Base(){this.xA=0;this.id=0;}let Middle=Make(Base);"
                + "function Leaf(){Middle.call(this);this.xB=0;}function Other(){this.xC=0;}";
        String script = SCRIPT.replace("B.main", classes + "Use(Leaf,Other,u.xA,u.xB,u.xC,u.id);B.main");

        assertThat(Splitter.of(script).get("page")).contains("u.$a,u.$b,u.$a,u.id");
    }

    @Test
    void aFieldInSmallLettersIsRenamedOnlyWhereItCannotBeTheBrowsers() {
        String uses = "function Crate(){this.box=0;this.bfw=0;this.key=0;}Use(Crate,u.box,u.bfw,u.key);";
        assertThat(pageWith(uses)).contains("u.box,u.$a,u.key");
    }

    @Test
    void aFunctionThatIsCalledOnceMovesToItsCall() {
        String code = "let Once=b=>Inner(b),Inner=b=>b+1,Twice=()=>2,Passed=()=>3;Use(Once(Twice()),Twice(),Passed);";
        assertThat(pageWith(code))
                .contains("Use((b=>(b=>b+1)(b))(Twice()),Twice(),Passed)", "Twice=()=>2", "Passed=()=>3")
                .doesNotContain("Once", "Inner");
    }

    @Test
    void localsBecomeParametersUnlessTheyHaveValuesOrFollowARestParameter() {
        String code = "[()=>{let b;},a=>{let b,c;f();},(a,b)=>{let c;},a=>{let b,c=1;},(...a)=>{let b;}]";
        assertThat(Functions.withLocalsAsParameters(Tokens.of(code)).text())
                .isEqualTo("[(b)=>{},(a,b,c)=>{f();},(a,b,c)=>{},a=>{let b,c=1;},(...a)=>{let b;}]");
    }

    @Test
    void emptyStaticFieldsAreDeclaredByOneLoop() {
        assertThat(pageWith("let First=null,Count=0,Second=null;Use(First,Count,Second,u.First);"))
                .startsWith("for(let i=0;i<2;i++)self[\"$\"+i.toString(36)]=null;")
                .contains("Use($0,Count,$1,u.First)", "Count=0");
    }

    @Test
    void aClassIsMadeInTheTableUnlessAnotherBuildsOnIt() {
        String code =
                "function Root(){}let Twig=Empty(Root);Table([Root,0,0,[],1,0,0,0,Twig,0,Root,[],1,0,0,0]);Use(Twig);";
        assertThat(pageWith(code))
                .contains("var Root=function(){}")
                .containsPattern("brassAtlasClasses\\(Table,0,.*Empty\\(Root\\),Root,[^;]*;\\s*Use\\(_\\w\\)");
    }

    @Test
    void anInterfaceStaysOnlyWhereCodeAsksAboutItOrAboutOneThatItExtends() {
        String code = "let Asked=Empty(0),Between=Empty(0),Idle=Empty(0);function Thing(){}"
                + "Table([Asked,0,0,[],1,0,0,0,Between,0,0,[Asked],1,0,0,0,Idle,0,0,[],1,0,0,0,"
                + "Thing,0,0,[Idle,Between],1,0,0,0]);Use(new Thing,Asked);";
        assertThat(pageWith(code)).contains("[Asked]", "[Between]").doesNotContain("Idle");
    }

    @Test
    void aVariableThatMayClashWithANumberedOneStopsTheBuild() {
        assertThatThrownBy(() -> pageWith("Use($p=>$p);")).hasMessageContaining("$p");
    }

    private static String pageWith(String code) {
        return Splitter.of(SCRIPT.replace("B.main", code + "B.main")).getOrDefault("page", "");
    }

    @Test
    void noFunctionTakesTheNameOfOneOfTheBrowsers() {
        List<String> names = IntStream.range(0, 15_000)
                .mapToObj(index -> (char) ('N' + index / 1296)
                        + Integer.toString(1296 + index % 1296, 36).substring(1))
                .toList();
        String declared = names.stream().map(name -> name + "=()=>0").collect(Collectors.joining(","));
        String script = SCRIPT.replace("B.main", "let " + declared + ";Use(" + String.join(",", names) + ");B.main");

        assertThat(Splitter.of(script).get("page"))
                .contains(",CSR,CST,")
                .containsPattern("brassAtlasFunctions\\(26,\\[\\(\\)=>0,")
                .contains("()=>0,,()=>0");
    }

    @Test
    void aLastBatchOfClassesThatAllHaveInterfacesIsSplitLikeTheFirst() {
        String batch = "function Late(){}Table([Late,0,0,[Hm],1,0,0,[\"lost\",Wrap(Unused)]]);";
        assertThat(String.join(
                        "",
                        Splitter.of(SCRIPT.replace("B.main", batch + "B.main")).values()))
                .doesNotContain("nused");
    }

    @Test
    void aFewPlainFieldsAreWrittenAsSignsAndOthersKeepTheirConstructor() {
        String code = "function Root(){}function Few(){let a=this;Root.call(a);a.xA=null;a.xB=0;}"
                + "function Real(){Root.call(this);this.xC=0.0;}"
                + "Table([Root,0,0,[],1,0,0,0,Few,0,Root,[],1,0,0,0,Real,0,Root,[],1,0,0,0]);Use(Few,Real);";
        assertThat(pageWith(code)).contains(",\"n0\",Root,[]", "this.$a=0.0},Root,[]");
    }

    @Test
    void aClassOfStaticMembersGoesUnlessInitializersAreLookedUp() {
        String code = "let Erase=target=>target.$clinit=()=>{},Begin=()=>{Begin=Erase(Statics);Work();};"
                + "function Statics(){}Table([Statics,0,0,[],77,0,()=>Begin(),0]);Use(Begin);";
        assertThat(pageWith(code)).contains("Begin=Erase;Work()").doesNotContain("[],77");
        assertThat(pageWith(code + "Use(meta.clinit());")).contains("[],77,0,()=>Begin()");
    }

    @Test
    void anEnumKeepsItsModifiersButNotItsName() {
        String code = "function Root(){}function Tint(){}Packs([-1,\"java\",0,\"lang\"]);"
                + "Table([Root,0,0,[],1,0,0,0,Tint,\"Tint\",2,Root,[],65553,0,0,0]);Use(Tint);";
        assertThat(pageWith(code)).contains("function(){},0,Root,[],65553").doesNotContain("Tint", "Packs");
    }

    @Test
    void anArrayIsFilledFromAListOnlyWhereItsIndexesRunFromZero() {
        String filling = "d=c.data;d[0]=$a;d[1]=b;d[2]=7;d[3]=$1;";
        assertThat(Functions.withArraysAsLists("{" + filling)).isEqualTo("{Object.assign(d=c.data,[$a,b,7,$1]);");
        for (String other : List.of("{" + filling.replace("[3]", "[4]"), "if(x)" + filling)) {
            assertThat(Functions.withArraysAsLists(other)).isEqualTo(other);
        }
    }

    @Test
    void anotherFormStopsTheBuild() {
        assertThatThrownBy(() -> Splitter.of(SCRIPT.replace("index", "i"))).hasMessageContaining("not in the form");
    }
}
