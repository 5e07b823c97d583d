<?xml version="1.0" ?>
<Stage setting="sunset" gravity="9.8" maxtime="0" a="117720" b="60" c="1906" d="2" width="1100" height="600" format="2" id="f0b9075d-e761-597b-973c-de2d67771941" name="Hoyo en uno" hint="¿Dónde empujas una puerta para que gire más fácil: junto a la bisagra o lejos de ella?" hint2="Un empuje hace girar más si está lejos del eje y en ángulo recto con el brazo. Una barra fija su puntería." hint3="Pon un cohete en el extremo derecho del palo, apuntando hacia arriba. Une su punta al punto fijo con una barra." idea="Una fuerza hace girar más cuanto más lejos del eje actúa, y más aún si es perpendicular al brazo.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="200" minlength="30" number="3" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="1.5" strength="520" number="2" price="80"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="260" posy="495" radiusposx="275" radiusposy="495" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="900" posy="408" radiusposx="945" radiusposy="408" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="250" posy="330" radiusposx="260" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="190" posy="515" radiusposx="200" radiusposy="515" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="310" posy="515" radiusposx="320" radiusposy="515" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection>
        <Obstacle startposx="975" startposy="345" endposx="975" endposy="130" maxlength="0" minlength="0"/>
    </ObstacleCollection>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="470"/>
            <Vertex posx="40" posy="485"/>
            <Vertex posx="90" posy="510"/>
            <Vertex posx="430" posy="510"/>
            <Vertex posx="510" posy="500"/>
            <Vertex posx="590" posy="472"/>
            <Vertex posx="670" posy="425"/>
            <Vertex posx="740" posy="385"/>
            <Vertex posx="800" posy="368"/>
            <Vertex posx="835" posy="368"/>
            <Vertex posx="850" posy="440"/>
            <Vertex posx="900" posy="458"/>
            <Vertex posx="950" posy="440"/>
            <Vertex posx="965" posy="350"/>
            <Vertex posx="1030" posy="340"/>
            <Vertex posx="1100" posy="365"/>
            <Vertex posx="1100" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="rubber">
            <Vertex posx="990" posy="120"/>
            <Vertex posx="1075" posy="150"/>
            <Vertex posx="990" posy="185"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="240" posy="230"/>
            <Vertex posx="450" posy="230"/>
            <Vertex posx="450" posy="400"/>
            <Vertex posx="240" posy="400"/>
        </Zone>
    </ZoneCollection>
    <GivenPieceCollection>
        <GivenPiece kind="platform" turn="clockwise" startposx="80" startposy="330" endposx="250" endposy="330"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="250" startposy="330" endposx="310" endposy="330"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="310" startposy="330" endposx="370" endposy="330"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="300" endposx="80" endposy="330"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="300" endposx="250" endposy="330"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="300" endposx="310" endposy="330"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="300" endposx="370" endposy="330"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="330" endposx="190" endposy="515"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="250" startposy="330" endposx="310" endposy="515"/>
    </GivenPieceCollection>
</Stage>
