<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="112320" b="60" c="3273" d="4" width="1100" height="600" format="2" id="8f860fb8-1a37-5eb2-b3e5-f8032f27d3ba" name="La balanza del faraón" hint="Si la balanza se inclina, cierra el paso. ¿Puede una sola masa equilibrar a dos?" hint2="Importan el peso y su distancia al centro. Cuenta a cuántos pasos del centro está cada masa." hint3="Una masa a 1 paso y otra a 3 valen como una sola a 4. Pon la tuya en la cuarta unión a la derecha del centro." idea="Una balanza se equilibra cuando la suma de cada peso por su distancia al centro es igual en los dos lados.">
    <MassProperties mass="15" maxradius="20" minradius="10" number="2" price="40"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="40" posy="288" radiusposx="55" radiusposy="288" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="948" posy="520" radiusposx="993" radiusposy="520" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="540" posy="250" radiusposx="550" radiusposy="250" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="510" posy="490" radiusposx="520" radiusposy="490" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="570" posy="490" radiusposx="580" radiusposy="490" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="285"/>
            <Vertex posx="60" posy="318"/>
            <Vertex posx="105" posy="395"/>
            <Vertex posx="145" posy="440"/>
            <Vertex posx="190" posy="465"/>
            <Vertex posx="240" posy="476"/>
            <Vertex posx="540" posy="484"/>
            <Vertex posx="850" posy="492"/>
            <Vertex posx="885" posy="500"/>
            <Vertex posx="900" posy="555"/>
            <Vertex posx="945" posy="570"/>
            <Vertex posx="995" posy="555"/>
            <Vertex posx="1010" posy="480"/>
            <Vertex posx="985" posy="440"/>
            <Vertex posx="930" posy="425"/>
            <Vertex posx="925" posy="395"/>
            <Vertex posx="985" posy="345"/>
            <Vertex posx="1045" posy="330"/>
            <Vertex posx="1100" posy="350"/>
            <Vertex posx="1100" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="560" posy="200"/>
            <Vertex posx="830" posy="200"/>
            <Vertex posx="830" posy="330"/>
            <Vertex posx="560" posy="330"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="250" endposx="340" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="340" startposy="250" endposx="390" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="390" startposy="250" endposx="440" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="440" startposy="250" endposx="490" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="490" startposy="250" endposx="540" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="250" endposx="590" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="590" startposy="250" endposx="640" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="640" startposy="250" endposx="690" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="690" startposy="250" endposx="740" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="740" startposy="250" endposx="790" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="290" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="340" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="390" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="440" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="490" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="540" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="590" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="640" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="690" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="740" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="150" endposx="790" endposy="250"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="290" startposy="250" endposx="290" endposy="430"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="290" startposy="430" endposx="340" endposy="250"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="790" startposy="250" endposx="790" endposy="430"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="790" startposy="430" endposx="740" endposy="250"/>
        <GivenPiece kind="mass" turn="clockwise" startposx="490" startposy="250" endposx="510" endposy="250"/>
        <GivenPiece kind="mass" turn="clockwise" startposx="390" startposy="250" endposx="410" endposy="250"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="250" endposx="510" endposy="490"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="540" startposy="250" endposx="570" endposy="490"/>
    </GivenPieceCollection>
</Stage>
