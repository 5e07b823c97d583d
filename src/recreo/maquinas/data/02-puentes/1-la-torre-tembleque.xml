<?xml version="1.0" ?>
<Stage setting="mountains" gravity="9.8" maxtime="0" a="110160" b="60" c="4842" d="6" width="1000" height="600" hold="3" format="2" id="c06d9c20-1ae2-5e8d-b6b3-d64cb197dc6b" name="La torre tembleque" hint="La pelota cae en la canasta y la torre se dobla. ¿Qué figura no se podría doblar?" hint2="Un cuadrado con bisagras se aplasta, pero un triángulo no. ¿Puedes partirlo en dos?" hint3="Pon una barra en diagonal, desde un punto fijo hasta la esquina de arriba del otro lado." idea="Una diagonal parte el cuadrado en dos triángulos, y un triángulo no se deforma si sus lados no cambian.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="250" minlength="40" number="3" price="20"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="110" posy="160" radiusposx="125" radiusposy="160" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="520" posy="350" radiusposx="565" radiusposy="350" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="440" posy="480" radiusposx="450" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="600" posy="480" radiusposx="610" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="90"/>
            <Vertex posx="35" posy="55"/>
            <Vertex posx="70" posy="120"/>
            <Vertex posx="90" posy="170"/>
            <Vertex posx="220" posy="220"/>
            <Vertex posx="380" posy="240"/>
            <Vertex posx="365" posy="275"/>
            <Vertex posx="290" posy="310"/>
            <Vertex posx="260" posy="390"/>
            <Vertex posx="285" posy="450"/>
            <Vertex posx="250" posy="530"/>
            <Vertex posx="270" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="350" posy="600"/>
            <Vertex posx="385" posy="545"/>
            <Vertex posx="410" posy="490"/>
            <Vertex posx="440" posy="482"/>
            <Vertex posx="600" posy="482"/>
            <Vertex posx="635" posy="495"/>
            <Vertex posx="665" posy="550"/>
            <Vertex posx="730" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="800" posy="600"/>
            <Vertex posx="835" posy="500"/>
            <Vertex posx="870" posy="470"/>
            <Vertex posx="905" posy="350"/>
            <Vertex posx="935" posy="385"/>
            <Vertex posx="965" posy="300"/>
            <Vertex posx="1000" posy="350"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="bar" turn="clockwise" startposx="440" startposy="480" endposx="440" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="600" startposy="480" endposx="600" endposy="320"/>
        <GivenPiece kind="bar" turn="clockwise" startposx="440" startposy="320" endposx="600" endposy="320"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="440" startposy="320" endposx="520" endposy="390"/>
        <GivenPiece kind="platform" turn="clockwise" startposx="520" startposy="390" endposx="600" endposy="320"/>
    </GivenPieceCollection>
</Stage>
