<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="124200" b="60" c="4527" d="5" width="1000" height="600" format="2" id="bc4ea12e-26be-5ae9-9f8c-1e005af4302b" name="Los rodillos" hint="¿Cómo puede una rueda llevar la pelota sin moverse de su lugar?" hint2="Una rueda en un punto fijo es un rodillo. Varios rodillos seguidos se pasan la carga." hint3="Pon una rueda en cada punto fijo, casi tocando a la vecina. Todas deben girar como las agujas del reloj." idea="Los rodillos no viajan: el roce de sus bordes mueve la carga, como pasa con las maletas en un aeropuerto.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="2.5" decaytime="10" maxradius="40" minradius="25" number="6" price="30"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="90" posy="130" radiusposx="105" radiusposy="130" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="830" posy="480" radiusposx="885" radiusposy="480" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="340" posy="290" radiusposx="350" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="410" posy="300" radiusposx="420" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="480" posy="310" radiusposx="490" radiusposy="310" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="550" posy="320" radiusposx="560" radiusposy="320" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="620" posy="330" radiusposx="630" radiusposy="330" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="60"/>
            <Vertex posx="25" posy="35"/>
            <Vertex posx="65" posy="75"/>
            <Vertex posx="73" posy="168"/>
            <Vertex posx="274" posy="220"/>
            <Vertex posx="285" posy="235"/>
            <Vertex posx="272" posy="250"/>
            <Vertex posx="225" posy="250"/>
            <Vertex posx="205" posy="285"/>
            <Vertex posx="205" posy="400"/>
            <Vertex posx="235" posy="410"/>
            <Vertex posx="205" posy="425"/>
            <Vertex posx="205" posy="560"/>
            <Vertex posx="290" posy="560"/>
            <Vertex posx="290" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="290" posy="600"/>
            <Vertex posx="290" posy="520"/>
            <Vertex posx="331" posy="520"/>
            <Vertex posx="336" posy="290"/>
            <Vertex posx="344" posy="290"/>
            <Vertex posx="349" posy="520"/>
            <Vertex posx="401" posy="520"/>
            <Vertex posx="406" posy="300"/>
            <Vertex posx="414" posy="300"/>
            <Vertex posx="419" posy="520"/>
            <Vertex posx="471" posy="520"/>
            <Vertex posx="476" posy="310"/>
            <Vertex posx="484" posy="310"/>
            <Vertex posx="489" posy="520"/>
            <Vertex posx="541" posy="520"/>
            <Vertex posx="546" posy="320"/>
            <Vertex posx="554" posy="320"/>
            <Vertex posx="559" posy="520"/>
            <Vertex posx="611" posy="520"/>
            <Vertex posx="616" posy="330"/>
            <Vertex posx="624" posy="330"/>
            <Vertex posx="629" posy="520"/>
            <Vertex posx="670" posy="520"/>
            <Vertex posx="670" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="670" posy="600"/>
            <Vertex posx="670" posy="520"/>
            <Vertex posx="690" posy="500"/>
            <Vertex posx="688" posy="395"/>
            <Vertex posx="712" posy="390"/>
            <Vertex posx="752" posy="535"/>
            <Vertex posx="915" posy="535"/>
            <Vertex posx="935" posy="250"/>
            <Vertex posx="918" posy="150"/>
            <Vertex posx="830" posy="125"/>
            <Vertex posx="835" posy="100"/>
            <Vertex posx="940" posy="60"/>
            <Vertex posx="960" posy="60"/>
            <Vertex posx="960" posy="30"/>
            <Vertex posx="985" posy="30"/>
            <Vertex posx="985" posy="60"/>
            <Vertex posx="1000" posy="60"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
    <CheckpointCollection>
        <Checkpoint posx="480" posy="262" radiusposx="505" radiusposy="262" radius="25" maxradius="0" minradius="0"/>
        <Checkpoint posx="685" posy="298" radiusposx="713" radiusposy="298" radius="28" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
