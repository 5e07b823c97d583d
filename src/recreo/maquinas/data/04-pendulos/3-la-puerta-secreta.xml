<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="114480" b="60" c="4321" d="5" width="1500" height="700" format="2" id="8c994e7b-d724-5941-8be4-f2786acc1035" name="La puerta secreta" hint="Tu masa pesa lo mismo que la piedra que tapa el túnel. ¿Cómo puede ganarle?" hint2="En una palanca, a igual peso gana el brazo más largo. Un triángulo hace que los dos brazos giren juntos." hint3="Pon una masa muy a la izquierda del punto fijo. Únela con barras al punto fijo y a la punta del brazo corto." idea="Un contrapeso con un brazo más largo levanta una carga igual de pesada, pero baja más de lo que ella sube.">
    <MassProperties mass="40" maxradius="35" minradius="35" number="2" price="40"/>
    <MetalBarProperties maxlength="380" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="1440" posy="365" radiusposx="1455" radiusposy="365" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="212" posy="580" radiusposx="260" radiusposy="580" radius="48" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="760" posy="150" radiusposx="770" radiusposy="150" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="760" startposy="185" endposx="760" endposy="230" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1500" posy="365"/>
            <Vertex posx="1400" posy="398"/>
            <Vertex posx="1320" posy="450"/>
            <Vertex posx="1230" posy="492"/>
            <Vertex posx="1120" posy="515"/>
            <Vertex posx="870" posy="530"/>
            <Vertex posx="420" posy="555"/>
            <Vertex posx="300" posy="565"/>
            <Vertex posx="270" posy="615"/>
            <Vertex posx="215" posy="632"/>
            <Vertex posx="155" posy="612"/>
            <Vertex posx="130" posy="540"/>
            <Vertex posx="85" posy="490"/>
            <Vertex posx="0" posy="470"/>
            <Vertex posx="0" posy="700"/>
            <Vertex posx="1500" posy="700"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="440" posy="506"/>
            <Vertex posx="440" posy="450"/>
            <Vertex posx="510" posy="450"/>
            <Vertex posx="510" posy="390"/>
            <Vertex posx="580" posy="390"/>
            <Vertex posx="580" posy="330"/>
            <Vertex posx="650" posy="330"/>
            <Vertex posx="650" posy="280"/>
            <Vertex posx="720" posy="280"/>
            <Vertex posx="720" posy="230"/>
            <Vertex posx="850" posy="230"/>
            <Vertex posx="850" posy="360"/>
            <Vertex posx="830" posy="385"/>
            <Vertex posx="830" posy="485"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="910" posy="481"/>
            <Vertex posx="910" posy="385"/>
            <Vertex posx="890" posy="360"/>
            <Vertex posx="890" posy="280"/>
            <Vertex posx="930" posy="280"/>
            <Vertex posx="930" posy="330"/>
            <Vertex posx="1000" posy="330"/>
            <Vertex posx="1000" posy="390"/>
            <Vertex posx="1070" posy="390"/>
            <Vertex posx="1070" posy="435"/>
            <Vertex posx="1130" posy="435"/>
            <Vertex posx="1130" posy="467"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="480" posy="40"/>
            <Vertex posx="900" posy="40"/>
            <Vertex posx="900" posy="270"/>
            <Vertex posx="480" posy="270"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="760" startposy="150" endposx="870" endposy="190"/>
        <GivenPiece kind="rope" turn="clockwise" startposx="870" startposy="190" endposx="870" endposy="494"/>
        <GivenPiece kind="mass" turn="clockwise" startposx="870" startposy="494" endposx="905" endposy="494"/>
    </GivenPieceCollection>
</Stage>
