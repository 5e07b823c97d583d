<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="118800" b="60" c="3602" d="4" width="1000" height="600" format="2" id="06f8bc56-6c9b-5181-9289-e9fa2be16520" name="El ariete" hint="La masa no cabe en el túnel. ¿Qué pieza sí cabe y puede llevar su golpe hasta la pelota?" hint2="Colgada de dos cuerdas iguales y paralelas, una plataforma se columpia sin inclinarse. Con peso, golpea más." hint3="Cuelga una plataforma de los dos puntos fijos, alzada a la izquierda, con cuerdas iguales. Pon una masa atrás." idea="A igual velocidad, un ariete con más masa lleva más cantidad de movimiento y empuja más al chocar.">
    <MassProperties mass="40" maxradius="45" minradius="30" number="2" price="10"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="340" minlength="40" number="4" price="10"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="60" number="2" price="70"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="520" posy="385" radiusposx="535" radiusposy="385" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="875" posy="498" radiusposx="920" radiusposy="498" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="300" posy="80" radiusposx="310" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="460" posy="80" radiusposx="470" radiusposy="80" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="250" startposy="55" endposx="530" endposy="55" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="120"/>
            <Vertex posx="40" posy="128"/>
            <Vertex posx="62" posy="165"/>
            <Vertex posx="52" posy="230"/>
            <Vertex posx="50" posy="330"/>
            <Vertex posx="72" posy="420"/>
            <Vertex posx="110" posy="505"/>
            <Vertex posx="220" posy="545"/>
            <Vertex posx="380" posy="535"/>
            <Vertex posx="470" posy="520"/>
            <Vertex posx="490" posy="450"/>
            <Vertex posx="458" posy="422"/>
            <Vertex posx="458" posy="406"/>
            <Vertex posx="468" posy="400"/>
            <Vertex posx="590" posy="400"/>
            <Vertex posx="780" posy="360"/>
            <Vertex posx="794" posy="373"/>
            <Vertex posx="775" posy="425"/>
            <Vertex posx="780" posy="490"/>
            <Vertex posx="820" posy="538"/>
            <Vertex posx="880" posy="548"/>
            <Vertex posx="930" posy="530"/>
            <Vertex posx="938" posy="420"/>
            <Vertex posx="928" posy="350"/>
            <Vertex posx="955" posy="315"/>
            <Vertex posx="1000" posy="305"/>
            <Vertex posx="1000" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="458" posy="330"/>
            <Vertex posx="458" posy="344"/>
            <Vertex posx="468" posy="350"/>
            <Vertex posx="590" posy="350"/>
            <Vertex posx="780" posy="310"/>
            <Vertex posx="790" posy="290"/>
            <Vertex posx="750" posy="280"/>
            <Vertex posx="750" posy="200"/>
            <Vertex posx="720" posy="200"/>
            <Vertex posx="720" posy="225"/>
            <Vertex posx="690" posy="225"/>
            <Vertex posx="690" posy="200"/>
            <Vertex posx="660" posy="200"/>
            <Vertex posx="660" posy="225"/>
            <Vertex posx="620" posy="225"/>
            <Vertex posx="620" posy="130"/>
            <Vertex posx="640" posy="110"/>
            <Vertex posx="625" posy="65"/>
            <Vertex posx="565" posy="18"/>
            <Vertex posx="505" posy="65"/>
            <Vertex posx="495" posy="110"/>
            <Vertex posx="510" posy="130"/>
            <Vertex posx="510" posy="305"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="forbidden">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="280" posy="0"/>
            <Vertex posx="280" posy="60"/>
            <Vertex posx="80" posy="230"/>
            <Vertex posx="0" posy="230"/>
        </Zone>
    </ZoneCollection>
</Stage>
