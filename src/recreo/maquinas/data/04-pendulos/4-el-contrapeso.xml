<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="116640" b="60" c="5857" d="7" width="1000" height="600" format="2" id="d966bfe0-0f57-50af-bb10-9b104c0ba261" name="El contrapeso" hint="La pelota tiene que subir. ¿Qué podría bajar para levantarla?" hint2="Si un lado de una palanca baja, el otro sube. Un triángulo mantiene unidos sus dos brazos." hint3="Saca del punto fijo una plataforma larga bajo la pelota. Une sus extremos con barras a una masa en la cueva." idea="Al bajar, un contrapeso entrega la energía que la carga necesita para subir.">
    <MassProperties mass="15" maxradius="30" minradius="15" number="2" price="40"/>
    <MetalBarProperties maxlength="460" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="280" minlength="60" number="1" price="20"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="320" posy="245" radiusposx="335" radiusposy="245" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="860" posy="480" radiusposx="915" radiusposy="480" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="470" posy="240" radiusposx="480" radiusposy="240" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="370"/>
            <Vertex posx="45" posy="385"/>
            <Vertex posx="80" posy="470"/>
            <Vertex posx="135" posy="530"/>
            <Vertex posx="260" posy="548"/>
            <Vertex posx="380" posy="535"/>
            <Vertex posx="440" posy="490"/>
            <Vertex posx="455" posy="420"/>
            <Vertex posx="455" posy="275"/>
            <Vertex posx="462" posy="261"/>
            <Vertex posx="480" posy="260"/>
            <Vertex posx="492" posy="250"/>
            <Vertex posx="505" posy="245"/>
            <Vertex posx="762" posy="285"/>
            <Vertex posx="775" posy="298"/>
            <Vertex posx="760" posy="313"/>
            <Vertex posx="630" posy="295"/>
            <Vertex posx="520" posy="285"/>
            <Vertex posx="492" posy="310"/>
            <Vertex posx="488" posy="390"/>
            <Vertex posx="510" posy="425"/>
            <Vertex posx="690" posy="425"/>
            <Vertex posx="750" posy="412"/>
            <Vertex posx="778" posy="408"/>
            <Vertex posx="800" posy="520"/>
            <Vertex posx="860" posy="540"/>
            <Vertex posx="912" posy="522"/>
            <Vertex posx="925" posy="420"/>
            <Vertex posx="922" posy="330"/>
            <Vertex posx="935" posy="250"/>
            <Vertex posx="925" posy="205"/>
            <Vertex posx="950" posy="175"/>
            <Vertex posx="1000" posy="165"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
</Stage>
