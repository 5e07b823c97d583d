<?xml version="1.0" ?>
<Stage setting="factory" gravity="9.8" maxtime="0" a="123660" b="60" c="11118" d="12" width="1400" height="720" format="2" id="c8e378e0-0af5-5a11-84ef-357791d43c3c" name="Efecto dominó" hint="Aquí las plataformas solo caben de pie. ¿Cómo podrían convertirse en un camino?" hint2="Cada ficha debe ser más larga que su hueco: al caer, derriba a la siguiente y queda como puente. Algo debe empujar la primera." hint3="Levanta una plataforma en cada pilar, casi tan alta como su zona. Ata una cuerda al techo, estírala a la izquierda y ponle una masa." idea="Cada ficha de pie guarda energía. Al caer la libera, y puede derribar a otra más grande que ella.">
    <MassProperties mass="4" maxradius="25" minradius="18" number="1" price="15"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="160" minlength="40" number="2" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="330" minlength="40" number="4" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="1010" posy="62" radiusposx="1025" radiusposy="62" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1230" posy="635" radiusposx="1285" radiusposy="635" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="230" radiusposx="280" radiusposy="230" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="380" posy="400" radiusposx="390" radiusposy="400" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="490" posy="455" radiusposx="500" radiusposy="455" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="640" posy="510" radiusposx="650" radiusposy="510" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="840" posy="565" radiusposx="850" radiusposy="565" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="352" posy="367"/>
            <Vertex posx="366" posy="367"/>
            <Vertex posx="371" posy="408"/>
            <Vertex posx="390" posy="412"/>
            <Vertex posx="384" posy="440"/>
            <Vertex posx="384" posy="720"/>
            <Vertex posx="356" posy="720"/>
            <Vertex posx="356" posy="400"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="462" posy="422"/>
            <Vertex posx="476" posy="422"/>
            <Vertex posx="481" posy="463"/>
            <Vertex posx="500" posy="467"/>
            <Vertex posx="494" posy="495"/>
            <Vertex posx="494" posy="720"/>
            <Vertex posx="466" posy="720"/>
            <Vertex posx="466" posy="455"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="612" posy="477"/>
            <Vertex posx="626" posy="477"/>
            <Vertex posx="631" posy="518"/>
            <Vertex posx="650" posy="522"/>
            <Vertex posx="644" posy="550"/>
            <Vertex posx="644" posy="720"/>
            <Vertex posx="616" posy="720"/>
            <Vertex posx="616" posy="510"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="812" posy="532"/>
            <Vertex posx="826" posy="532"/>
            <Vertex posx="831" posy="573"/>
            <Vertex posx="850" posy="577"/>
            <Vertex posx="844" posy="605"/>
            <Vertex posx="844" posy="720"/>
            <Vertex posx="816" posy="720"/>
            <Vertex posx="816" posy="565"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1090" posy="720"/>
            <Vertex posx="1100" posy="650"/>
            <Vertex posx="1085" posy="606"/>
            <Vertex posx="1150" posy="615"/>
            <Vertex posx="1175" posy="670"/>
            <Vertex posx="1230" posy="692"/>
            <Vertex posx="1290" posy="672"/>
            <Vertex posx="1320" posy="600"/>
            <Vertex posx="1315" posy="380"/>
            <Vertex posx="1340" posy="380"/>
            <Vertex posx="1340" posy="300"/>
            <Vertex posx="1370" posy="300"/>
            <Vertex posx="1370" posy="380"/>
            <Vertex posx="1400" posy="380"/>
            <Vertex posx="1400" posy="720"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1060" posy="0"/>
            <Vertex posx="1060" posy="100"/>
            <Vertex posx="450" posy="150"/>
            <Vertex posx="440" posy="130"/>
            <Vertex posx="1030" posy="77"/>
            <Vertex posx="1030" posy="0"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="300" posy="0"/>
            <Vertex posx="300" posy="135"/>
            <Vertex posx="315" posy="160"/>
            <Vertex posx="365" posy="185"/>
            <Vertex posx="362" posy="198"/>
            <Vertex posx="290" posy="205"/>
            <Vertex posx="280" posy="228"/>
            <Vertex posx="260" posy="228"/>
            <Vertex posx="245" posy="185"/>
            <Vertex posx="60" posy="165"/>
            <Vertex posx="30" posy="200"/>
            <Vertex posx="30" posy="560"/>
            <Vertex posx="70" posy="620"/>
            <Vertex posx="200" posy="640"/>
            <Vertex posx="230" posy="720"/>
            <Vertex posx="0" posy="720"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="376" posy="405"/>
            <Vertex posx="382" posy="405"/>
            <Vertex posx="382" posy="225"/>
            <Vertex posx="348" posy="225"/>
            <Vertex posx="354" posy="310"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="486" posy="460"/>
            <Vertex posx="492" posy="460"/>
            <Vertex posx="492" posy="230"/>
            <Vertex posx="458" posy="230"/>
            <Vertex posx="464" posy="335"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="636" posy="515"/>
            <Vertex posx="642" posy="515"/>
            <Vertex posx="642" posy="225"/>
            <Vertex posx="608" posy="225"/>
            <Vertex posx="614" posy="354"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="836" posy="570"/>
            <Vertex posx="842" posy="570"/>
            <Vertex posx="842" posy="240"/>
            <Vertex posx="808" posy="240"/>
            <Vertex posx="814" posy="385"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="60" posy="190"/>
            <Vertex posx="280" posy="190"/>
            <Vertex posx="280" posy="370"/>
            <Vertex posx="60" posy="370"/>
        </Zone>
    </ZoneCollection>
</Stage>
