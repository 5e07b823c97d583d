<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="120960" b="60" c="6207" d="7" width="1000" height="960" format="2" id="5370e9cd-6c21-545b-becd-d3503750f4aa" name="El lanzapelotas" hint="¿Qué le pasa a una pelota que cae sobre una rueda que gira muy rápido?" hint2="El roce la lanza hacia donde se mueve el borde. Si la rueda gira al revés, el tiro sale al otro lado." hint3="Pon una rueda grande en cada punto fijo. La de arriba gira como el reloj; la de abajo, al revés: elígela y pulsa Invertir." idea="Una rueda que gira rápido le pasa energía a la pelota por roce: así funcionan muchos lanzapelotas.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="70" decaytime="20" maxradius="65" minradius="25" number="3" price="60"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="70" posy="114" radiusposx="85" radiusposy="114" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="265" posy="835" radiusposx="320" radiusposy="835" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="240" posy="450" radiusposx="250" radiusposy="450" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="780" posy="800" radiusposx="790" radiusposy="800" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="247" startposy="110" endposx="247" endposy="290" maxlength="0" minlength="0"/>
        <Obstacle startposx="15" startposy="40" endposx="247" endposy="110" maxlength="0" minlength="0"/>
        <Obstacle startposx="15" startposy="40" endposx="15" endposy="80" maxlength="0" minlength="0"/>
        <Obstacle startposx="240" startposy="450" endposx="240" endposy="590" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="80"/>
            <Vertex posx="30" posy="80"/>
            <Vertex posx="30" posy="120"/>
            <Vertex posx="185" posy="155"/>
            <Vertex posx="198" posy="175"/>
            <Vertex posx="198" posy="300"/>
            <Vertex posx="150" posy="330"/>
            <Vertex posx="120" posy="330"/>
            <Vertex posx="120" posy="520"/>
            <Vertex posx="330" posy="600"/>
            <Vertex posx="330" posy="615"/>
            <Vertex posx="90" posy="615"/>
            <Vertex posx="60" posy="650"/>
            <Vertex posx="60" posy="760"/>
            <Vertex posx="130" posy="850"/>
            <Vertex posx="200" posy="890"/>
            <Vertex posx="330" posy="890"/>
            <Vertex posx="560" posy="850"/>
            <Vertex posx="600" posy="825"/>
            <Vertex posx="612" posy="835"/>
            <Vertex posx="590" posy="900"/>
            <Vertex posx="610" posy="960"/>
            <Vertex posx="0" posy="960"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="430" posy="470"/>
            <Vertex posx="450" posy="465"/>
            <Vertex posx="740" posy="530"/>
            <Vertex posx="762" posy="550"/>
            <Vertex posx="762" posy="660"/>
            <Vertex posx="740" posy="660"/>
            <Vertex posx="730" posy="560"/>
            <Vertex posx="440" posy="490"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="816" posy="660"/>
            <Vertex posx="816" posy="540"/>
            <Vertex posx="870" posy="450"/>
            <Vertex posx="870" posy="250"/>
            <Vertex posx="855" posy="250"/>
            <Vertex posx="855" posy="230"/>
            <Vertex posx="910" posy="230"/>
            <Vertex posx="910" posy="170"/>
            <Vertex posx="935" posy="140"/>
            <Vertex posx="960" posy="170"/>
            <Vertex posx="960" posy="200"/>
            <Vertex posx="1000" posy="200"/>
            <Vertex posx="1000" posy="960"/>
            <Vertex posx="690" posy="960"/>
            <Vertex posx="700" posy="930"/>
            <Vertex posx="900" posy="915"/>
            <Vertex posx="900" posy="700"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="150" posy="370"/>
            <Vertex posx="330" posy="370"/>
            <Vertex posx="330" posy="540"/>
            <Vertex posx="150" posy="540"/>
        </Zone>
        <Zone building="allowed">
            <Vertex posx="690" posy="720"/>
            <Vertex posx="870" posy="720"/>
            <Vertex posx="870" posy="890"/>
            <Vertex posx="690" posy="890"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="789" posy="610" radiusposx="815" radiusposy="610" radius="26" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
