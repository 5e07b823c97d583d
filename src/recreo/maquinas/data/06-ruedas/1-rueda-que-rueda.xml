<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="114480" b="60" c="8385" d="10" width="1000" height="600" format="2" id="30b0b5f3-e709-521c-9fcf-ce71b6acf2c0" name="Rueda que rueda" hint="La pelota está quieta en lo alto. ¿Qué pieza puede subir la cuesta sola y empujarla?" hint2="Las ruedas tienen motor: hacia dónde giran decide hacia dónde avanzan." hint3="Pon una rueda sobre la cuesta de la derecha. Si se aleja de la pelota, usa Invertir." idea="Una rueda con motor empuja el suelo hacia atrás, y el roce con el suelo la empuja hacia adelante.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="12" decaytime="6" maxradius="40" minradius="15" number="2" price="60"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="470" posy="200" radiusposx="485" radiusposy="200" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="860" posy="490" radiusposx="915" radiusposy="490" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection/>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="188" posy="280"/>
            <Vertex posx="200" posy="265"/>
            <Vertex posx="450" posy="215"/>
            <Vertex posx="600" posy="215"/>
            <Vertex posx="800" posy="255"/>
            <Vertex posx="915" posy="255"/>
            <Vertex posx="915" posy="150"/>
            <Vertex posx="900" posy="150"/>
            <Vertex posx="950" posy="100"/>
            <Vertex posx="970" posy="100"/>
            <Vertex posx="970" posy="70"/>
            <Vertex posx="990" posy="70"/>
            <Vertex posx="990" posy="100"/>
            <Vertex posx="1000" posy="100"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="940" posy="600"/>
            <Vertex posx="940" posy="370"/>
            <Vertex posx="920" posy="330"/>
            <Vertex posx="870" posy="305"/>
            <Vertex posx="780" posy="298"/>
            <Vertex posx="600" posy="258"/>
            <Vertex posx="455" posy="258"/>
            <Vertex posx="205" posy="298"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="90"/>
            <Vertex posx="20" posy="90"/>
            <Vertex posx="20" posy="60"/>
            <Vertex posx="50" posy="60"/>
            <Vertex posx="50" posy="90"/>
            <Vertex posx="85" posy="90"/>
            <Vertex posx="85" posy="110"/>
            <Vertex posx="66" posy="125"/>
            <Vertex posx="75" posy="333"/>
            <Vertex posx="137" posy="386"/>
            <Vertex posx="700" posy="445"/>
            <Vertex posx="760" posy="462"/>
            <Vertex posx="785" posy="525"/>
            <Vertex posx="820" posy="540"/>
            <Vertex posx="905" posy="540"/>
            <Vertex posx="940" posy="515"/>
            <Vertex posx="940" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="650" posy="110"/>
            <Vertex posx="900" posy="110"/>
            <Vertex posx="900" posy="260"/>
            <Vertex posx="650" posy="260"/>
        </Zone>
    </ZoneCollection>
</Stage>
